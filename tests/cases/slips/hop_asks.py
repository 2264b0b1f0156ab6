# The slip: input has a prompt.
def level(v):
    if v == 1:
        return 0
    return 1 + level(v // 2)

n = int(input("Δώσε το n: "))  # the slip
x = list(map(int, input().split()))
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
