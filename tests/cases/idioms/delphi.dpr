// A Delphi console project, whose functions set Result.
program Project1;
{$APPTYPE CONSOLE}
uses SysUtils, Math;
function Level(x: Int64): Integer;
begin
  Result := 0;
  while x > 1 do begin x := x div 2; Result := Result + 1 end;
end;
var b: array of Integer; n, i, j: Integer; x: Int64;
begin
  Read(n); SetLength(b, n);
  for i := 0 to n - 1 do begin
    Read(x); b[i] := Level(x);
    for j := 0 to i - 1 do Write(IfThen(b[i] xor b[j] < 4, 1, IfThen(b[i] xor b[j] < 16, 2, 3)), ' ');
    WriteLn;
  end;
end.
