var n: longint;
    frog: array[1..100000, 1..100000] of longint;
begin
  readln(n);
  frog[n, n] := 1;
  writeln(frog[n, n]);
end.
