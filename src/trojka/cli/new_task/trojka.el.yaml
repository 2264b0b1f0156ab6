# Το πρόβλημα ζητά το άθροισμα κάποιων αριθμών. Για να το κάνετε δικό σας, αλλάξτε με τη σειρά:
# το statement.md, το παράδειγμα, τα submissions/right.cpp, validate.py και gen.py, και τα subtasks.
# Το πρόβλημα παίρνει το όνομα του φακέλου του, και οι μαθητές ονομάζουν έτσι τα αρχεία τους.
title: Αθροίσματα
seconds: 1
memory_mib: 256
# Η είσοδος και η έξοδος είναι οι τυπικές. Για αρχεία, γράψτε {input: sums.in, output: sums.out}.
files: {}

statement: statement.md
# Κάθε παράγραφος είναι μία υπόδειξη. Σβήστε αυτές τις δύο γραμμές αν δεν τις θέλετε.
hints: hints.md
editorial: editorial.md

# Ένα πρόβλημα με πολλές σωστές εξόδους χρειάζεται checker στη θέση αυτής της γραμμής.
compare: tokens
# Αυτή η λύση δίνει την απάντηση σε κάθε είσοδο που δεν έχει αρχείο .out.
solution: submissions/right.cpp
generator: gen.py
validator: validate.py

# Οι μαθητές βλέπουν τα παραδείγματα. Οι άλλες περιπτώσεις ελέγχου είναι κρυφές στο μάθημα.
samples: ["sample*"]

# Κάθε γραμμή του generate έχει τα ορίσματα του gen.py, και φτιάχνει μία περίπτωση ελέγχου, ή όσες
# λέει το count. Το {seed} γίνεται ένας αριθμός, σταθερός για κάθε περίπτωση. Το `stress` δοκιμάζει
# εκεί νέους αριθμούς, οπότε κρατήστε μια γραμμή που δίνει πολύ μικρές εισόδους.
# Για εισόδους που γράψατε εσείς, όπως το mine1.in, προσθέστε tests: ["mine*"].
subtasks:
  - points: 30
    validator_args: "100 1000"
    generate:
      - "1 1 0"
      - {args: "3 1000 {seed}", count: 2}
      - {args: "100 1000 {seed}", count: 2}
  - points: 70
    validator_args: "100000 1000000000"
    generate:
      - {args: "5 1000000000 {seed}", count: 2}
      - {args: "100000 1000000000 {seed}", count: 3}

# Το `selftest` περιμένει αυτούς τους βαθμούς. Γράψτε εδώ κάθε λάθος ιδέα που πρέπει να πιάνεται.
submissions:
  submissions/overflow.cpp: 30
