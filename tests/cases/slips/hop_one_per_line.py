# The slip: it expects each lily on its own line.
def level(v):
    if v == 1:
        return 0
    return 1 + level(v // 2)

n = int(input())
x = [int(input()) for i in range(n)]  # the slip
levels = []
for v in x:
    levels.append(level(v))
for i in range(1, n):
    row = []
    for j in range(i):
        if levels[i] // 4 == levels[j] // 4:
            row.append("1")
        elif levels[i] // 16 == levels[j] // 16:
            row.append("2")
        else:
            row.append("3")
    print(" ".join(row))
