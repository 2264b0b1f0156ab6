# en: Fails unless the input keeps to the statement. The arguments are a subtask's validator_args.
# el: Αποτυγχάνει αν η είσοδος δεν τηρεί την εκφώνηση. Τα ορίσματα είναι τα validator_args.
import sys

most_numbers, largest = map(int, sys.argv[1:])
lines = sys.stdin.read().splitlines()
assert len(lines) == 2, "lines = 2"

count = int(lines[0])
numbers = [int(word) for word in lines[1].split(" ")]
assert 1 <= count <= most_numbers, f"1 <= N <= {most_numbers}"
assert len(numbers) == count, "a_1 ... a_N"
assert all(1 <= number <= largest for number in numbers), f"1 <= a_i <= {largest}"
