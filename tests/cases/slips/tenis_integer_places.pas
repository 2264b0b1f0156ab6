// The slip: integer has only 16 bits.
program tenis;
var
  who, place: array[1..3, 1..100000] of longint;
  wins: array[1..100000] of integer;  // the slip
  seen: array[1..100000] of boolean;
  stronger: array[1..7] of longint;
  games: array[1..3] of int64;
  fresh, mask: array[1..3] of longint;
  n, i, c, k, a, b, m, p, left, ca, cb: longint;

function choose(m, loser: longint): longint;
var c, court: longint;
begin
  court := 0;
  for c := 1 to 3 do
    if odd(m shr (c - 1)) and ((court = 0) or (place[c, loser] < place[court, loser])) then court := c;
  choose := court;
end;

begin
  read(n);
  for c := 1 to 3 do
    for i := 1 to n do begin read(who[c, i]); place[c, who[c, i]] := i; end;
  left := n;
  for i := 1 to n do
  begin
    k := 0;
    for c := 1 to 3 do
    begin
      p := who[c, i];
      if seen[p] then continue;
      seen[p] := true; inc(k); fresh[k] := p;
      mask[k] := ord(who[1, i] = p) + 2 * ord(who[2, i] = p) + 4 * ord(who[3, i] = p);
    end;
    left := left - k;
    for a := 1 to k do
    begin
      wins[fresh[a]] := left;  // shows here
      for m := 1 to 7 do
        games[choose(m, fresh[a])] := games[choose(m, fresh[a])] + stronger[m];
      for b := 1 to a - 1 do
      begin
        ca := choose(mask[a], fresh[b]); cb := choose(mask[b], fresh[a]);
        if place[ca, fresh[b]] * 4 + ca < place[cb, fresh[a]] * 4 + cb
        then begin inc(games[ca]); inc(wins[fresh[a]]); end
        else begin inc(games[cb]); inc(wins[fresh[b]]); end;
      end;
    end;
    for a := 1 to k do inc(stronger[mask[a]]);
  end;
  writeln(games[1], ' ', games[2], ' ', games[3]);
  for i := 1 to n do write(wins[i], ' ');
end.
