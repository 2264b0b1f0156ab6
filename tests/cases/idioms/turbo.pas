{ Turbo Pascal's directives, a label, and a closing readln. }
{$A+,B-,D+,E+,F-,G-,I+,L+,N+,O-,P-,Q-,R-,S+,T-,V+,X+}
{$M 65520,0,655360}
program main;
label 1;
var b: array[1..1000] of integer; n, i, j: integer; x: int64;
begin
  assign(input, ''); reset(input); assign(output, ''); rewrite(output);
  readln(n);
  for i := 1 to n do begin
    read(x);
1:  if x > 1 then begin x := x shr 1; inc(b[i]); goto 1 end;
    for j := 1 to i - 1 do
      if b[i] div 4 = b[j] div 4 then write('1 ')
      else if b[i] div 16 = b[j] div 16 then write('2 ') else write('3 ');
    writeln
  end;
  readln; readln;
  close(output)
end.
