// Gives a pair to the frog of the highest base-4 digit in which the bit lengths differ.
// Scores: 10 100
program Hop;
var
  levels: array[1..1000] of longint;
  size, earlier, lily, differing: longint;
  value: qword;
begin
  read(size);
  for lily := 1 to size do
  begin
    read(value);
    levels[lily] := BsrQWord(value);
    for earlier := 1 to lily - 1 do
    begin
      differing := levels[earlier] xor levels[lily];
      write(1 + ord(differing >= 4) + ord(differing >= 16));
      if earlier + 1 < lily then write(' ') else writeln;
    end;
  end;
end.
