"""What the races against the real judges share.

A race makes seeded random packages, and gives each to a real judge and to trojka. A test's input
tells the programs what to do on it, so two compiled programs can pass, fail, crash and time out on
any tests. TROJKA_RACES is the number of packages, and TROJKA_RACE_SEED the first seed.
"""

import json
import os
import random
from pathlib import Path

from product import COMMAND, run

FIRST_SEED = int(os.environ.get("TROJKA_RACE_SEED", "1"))
SEEDS = range(FIRST_SEED, FIRST_SEED + int(os.environ.get("TROJKA_RACES", "12")))
SECONDS = 0.2
PROGRAM_COUNT = 2

# An input has a line for each program: a letter for how it ends, and its output in hexadecimal.
# After those lines, the letter s makes the program print the number of bytes that it was given.
PROGRAM = r"""
#include <cstdio>
#include <cstdlib>
#include <cstring>
static char input[1 << 16];
int main() {
    const size_t size = fread(input, 1, sizeof input - 1, stdin);
    const char* line = strtok(input, "\r\n");
    for (int skipped = 0; skipped < NUMBER; ++skipped) line = strtok(nullptr, "\r\n");
    unsigned byte = 0;
    for (const char* at = line + 1; sscanf(at, "%2x", &byte) == 1; at += 2) putchar(byte);
    if (*line == 's') printf("%zu\n", size);
    fflush(stdout);
    if (*line == 'c') abort();
    for (volatile long count = 0; *line == 't' && count < 100000000000L; count = count + 1) {}
    return *line == 'e';
}
"""


def program(number: int) -> str:
    return PROGRAM.replace("NUMBER", str(number))


def write(folder: Path, files: dict[str, str | bytes]) -> None:
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)


def near(answer: str, chance: random.Random) -> str:
    """Gives an output that some comparisons accept and others reject."""
    words, lines = answer.split(), answer.splitlines(keepends=True)
    error = chance.choice([1e-9, 1e-6, 1e-4, 1e-2, 0.5])
    return chance.choice(
        [
            answer.rstrip("\n"),
            answer + chance.choice(["\n", " \n", "\n\n", "7\n", "\0"]),
            chance.choice([" ", "\n", "\t\n"]) + answer,
            answer.replace(" ", chance.choice(["  ", "\n", "\t", ""])),
            answer.replace("\n", chance.choice([" ", " \n", "\r\n", "\n\n", "\r"])),
            answer.swapcase(),
            answer.replace(
                "2.5", chance.choice(["2.50", "25e-1", "+2.5", "0x2.8", "2_5e-1", "nan"])
            ),
            answer.replace("2.5", repr(2.5 + error)),
            answer.replace("1000", repr(1000 * (1 + error))),
            answer.replace("0.1", repr(0.1 - error)),
            "".join(reversed(lines)),
            "".join(lines[:-1]),
            "".join([*lines[:-1], "wrong\n"]),
            " ".join(reversed(words)) + "\n",
            "",
        ]
    )


def random_answer(chance: random.Random) -> str:
    words = ["2.5", "1000", "0.1", "0", "Yes", "abc", "-3"]
    return "".join(" ".join(chance.choices(words, k=chance.randint(1, 3))) + "\n" for _ in range(3))


def random_input(chance: random.Random, outputs: list[str], failures: float) -> str:
    """Takes each program's output. `failures` is the share of runs that do not end well."""
    endings = [
        chance.choices("cet", [3, 3, 1])[0] if chance.random() < failures else "p" for _ in outputs
    ]
    return "".join(
        f"{end}{out.encode().hex()}\n" for end, out in zip(endings, outputs, strict=True)
    )


def trojkas_score(package: Path, source: Path) -> float | str:
    """Gives the message in place of a score that trojka refuses to give."""
    options = ("--json", "--no-diagnosis", "--time-limit", SECONDS)
    finished = run(COMMAND, "judge", package, source, *options)
    return (
        json.loads(finished.stdout)["score"]
        if finished.returncode < 2
        else finished.stderr.decode()
    )
