# Reads all input by its size, recurses in a thread with a large stack, and leaves by exit().
import io, os, sys, threading
input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
sys.setrecursionlimit(10**6)
threading.stack_size(2**27)
def rows(b, i):
	if i > 1: rows(b, i - 1)
	if i: print(*[1 if b[i] ^ c < 4 else 2 if b[i] ^ c < 16 else 3 for c in b[:i]])
def main():
	n = int(input())
	rows([len(bin(int(x))) - 3 for x in input().split()], n - 1)
	print("τέλος", file=sys.stderr)
t = threading.Thread(target=main)
t.start()
t.join()
exit()
