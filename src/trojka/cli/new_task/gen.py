# en: Prints one input. The arguments come from a line of generate in trojka.yaml.
# el: Τυπώνει μία είσοδο. Τα ορίσματα έρχονται από μια γραμμή του generate στο trojka.yaml.
import random
import sys

count, largest, seed = map(int, sys.argv[1:])
# en: The same arguments must always give the same input, so keep this line.
# el: Τα ίδια ορίσματα πρέπει να δίνουν πάντα την ίδια είσοδο, οπότε κρατήστε αυτή τη γραμμή.
random.seed(seed)

print(count)
print(*(random.randint(1, largest) for _ in range(count)))
