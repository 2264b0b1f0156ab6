# The slip: a name is misspelt.
n = int(input())
place = [[0, 0, 0] for _ in range(n + 1)]
for c in range(3):
    for i, p in enumerate(map(int, input().split())):
        place[p][c] = i
order = sorted(range(1, n + 1), key=lambda p: min(place[p]))
games = [0, 0, 0]
wins = {p: 0 for p in order}
far = {}
for i in range(n - 1, -1, -1):
    a = place[order[i]]
    if i + 3 < n:
        liking = tuple(sorted(range(3), key=place[order[i + 3]].__getitem__))
        far[liking] = far.get(liking, 0) + 1
    best = min(a)
    for (first, second, third), count in far.items():
        games[first if a[first] == best else second if a[second] == best else third] += count
    wins[order[i]] += max(0, n - i - 3)
    for q in order[i + 1:i + 3]:
        b = place[q]
        c = min([(u, v, c) if u < v else (v, u, c) for u, v, c in zip(a, b, (0, 1, 2))])[2]
        game[c] += 1  # the slip
        wins[order[i] if a[c] < b[c] else q] += 1
print(*games)
print(*[wins[p] for p in range(1, n + 1)])
