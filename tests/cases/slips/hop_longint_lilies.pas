// The slip: a lily does not fit in a longint.
program hop;
var
  level: array[1..1000] of integer;
  n, i, j: integer;
  x: longint;  // the slip
begin
  readln(n);
  for i := 1 to n do
  begin
    read(x);  // shows here
    level[i] := 0;
    while x > 1 do
    begin
      x := x div 2;
      level[i] := level[i] + 1;
    end;
  end;
  for i := 2 to n do
  begin
    for j := 1 to i - 1 do
      if level[i] div 4 = level[j] div 4 then write('1 ')
      else if level[i] div 16 = level[j] div 16 then write('2 ')
      else write('3 ');
    writeln;
  end;
end.
