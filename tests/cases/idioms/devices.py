# Opens its input and its output by name.
n, *x = map(int, open("/dev/stdin").read().split())
b = [v.bit_length() - 1 for v in x]
with open("/dev/stdout", "w") as out:
    for i in range(n):
        out.write(" ".join("1" if b[i] ^ c < 4 else "2" if b[i] ^ c < 16 else "3" for c in b[:i]) + "\n")
quit()
