# This task asks for the sum of some numbers. To make it yours, change these files in this order:
# statement.md, the sample, submissions/right.cpp, validate.py, gen.py, and then the subtasks below.
# The task takes its folder's name, and students name their files after it.
title: Sums
seconds: 1
memory_mib: 256
# Programs use standard input and output. For files, write {input: sums.in, output: sums.out}.
files: {}

statement: statement.md
# Each paragraph is one hint. Delete these two lines if you want neither.
hints: hints.md
editorial: editorial.md

# A task with several right outputs needs a checker in place of this line.
compare: tokens
# This solution answers every input that has no .out file.
solution: submissions/right.cpp
generator: gen.py
validator: validate.py

# Students see the samples. All other tests are hidden in a lesson.
samples: ["sample*"]

# Each line of generate holds the arguments of gen.py, and makes one test, or as many as count says.
# {seed} becomes a number that is fixed for each test. `stress` tries new numbers there, so keep a
# line that gives tiny inputs. To add inputs that you typed, give tests: ["mine*"] for mine1.in.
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

# `selftest` expects these points. List each wrong idea that the tests must catch.
submissions:
  submissions/overflow.cpp: 30
