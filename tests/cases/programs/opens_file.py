with open("hop.in") as file:
    n = int(file.readline())
for i in range(1, n):
    print(*[1] * i)
