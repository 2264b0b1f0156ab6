"""Observes what an installed trojka promises to scripts and to programs.

To record a release: python3 contract.py PREFIX > ../compatibility/COMMIT.json
"""

import csv
import hashlib
import itertools
import json
import re
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from product import ROOT, TASKS, output_of, run, task_file

FILES = {
    "vrtic.in": "3\n2 1 3\n3 8 5\n",
    "tenis.in": "3\n3 2 1\n1 3 2\n3 2 1\n",
    "hop.in": "5\n1 2 4 8 16\n",
    "right.out": "1 2 0\n2 0 1\n",
    "half.out": "1 2 0\n1 1 1\n",
    "junk": "x\n",
    "broken.c": "int main(",
    "crash.c": "int main(void) { return 3; }",
    "sleep.c": "#include <unistd.h>\nint main(void) { sleep(5); }",
    "memory.c": "volatile char a[1 << 27]; int main(void) { for (int i = 0; i < 1 << 27; ++i) "
    "a[i] = 1; }",
    "output.c": '#include <stdio.h>\nint main(void) { printf("%20000000d", 1); }',
    "class/b/hop.c": "int main(",
    "unclear/a/hop.c": "",
    "unclear/a/hop2.c": "",
}
COPIES = {
    "right.c": task_file("hop", "submissions/right.c"),
    "one_frog.cpp": task_file("hop", "submissions/one_frog.cpp"),
    "class/a/tenis.cpp": task_file("tenis", "submissions/wins_only.cpp"),
}

# These calls are pinned by their exit code and by all that they print.
TEXT_CALLS = [
    "solve tenis tenis.in",
    "solve TENIS tenis.in -o - --engine portable --threads 2",
    "solve hop hop.in --minimal",
    "solve hop junk",
    "stress hop one_frog.cpp --seed 1 --seconds 60 -o -",
]
# These are pinned by their exit code alone, since their wording is for people.
CODE_CALLS = [
    "--version",
    "no-such-command",
    "solve no-such-task",
    "solve vrtić vrtic.in --time-limit 1 --lang el",
    "solve vrtic large.in --time-limit 0",
    "solve tenis tenis.in --minimal",
    "solve tenis tenis.in -o /dev/full",
    "check tenis junk right.out",
    "gen hop --list",
    "explain tenis tenis.in half.out --svg written/picture.svg",
    "statement hop --svg written/statement.svg",
    "statement tenis --editorial --lang el",
    "judge hop missing.c",
    "judge hop right.c --no-sandbox --all-tests -j 2 --html written/judge.html",
    "grade class --html written/class.html --csv written/marks.csv",
    "stress hop broken.c",
    "tests hop -o written/tests",
    "export hop --format dmoj -o written/dmoj --zip",
    "export hop --format dmoj -o written/dmoj",
    "export hop --format dmoj -o written/dmoj --force",
    "export hop --format kattis -o written/kattis",
    "export hop --format cms -o written/cms",
    "export hop --format testlib -o written/testlib",
]
JSON_CALLS = [
    "check tenis tenis.in right.out",
    "check tenis tenis.in half.out --lang el",
    "check tenis tenis.in junk",
    "check vrtic large.in large.out --time-limit 0",
    "validate vrtic vrtic.in",
    "validate vrtic junk",
    "judge hop right.c",
    "judge hop broken.c",
    "judge hop crash.c",
    "grade class",
    "grade unclear",
    "stress hop right.c --input hop.in",
    "stress hop one_frog.cpp --input hop.in",
    "stress hop sleep.c --input hop.in --time-limit 0.05",
    "stress hop memory.c --input hop.in --memory-limit 32",
    "stress hop output.c --input hop.in",
]
CSV_CALLS = {"grade class --csv -": ",", "grade class --csv - --lang el": ";"}

# The values of these keys are wording, measurements or the names of a suite's tests.
FREE_VALUES = {"message", "cpu_seconds", "peak_mib", "runs", "name"}


def pinned(value: object, key: str = "") -> object:
    """A JSON value, less what a release may change. Lists of objects become objects."""
    if key in FREE_VALUES:
        return type(value).__name__
    if isinstance(value, dict):
        return {name: pinned(item, name) for name, item in value.items()}
    if isinstance(value, list) and value and isinstance(value[0], dict):
        # A suite's tests may be replaced, so only the first and the last are pinned.
        items = [value[0], value[-1]] if key == "tests" else value
        return {str(index): pinned(item) for index, item in enumerate(items)}
    return value


def commands_of(trojka: Path) -> dict[str, Any]:
    """For each command, its positional arguments, and whether each option takes a value."""
    commands: dict[str, Any] = {}
    for name in re.findall(r"^  ([a-z]+)   ", output_of(trojka, "--help"), re.MULTILINE):
        usage = output_of(trojka, name, "--help")
        positionals = re.findall(r"^  ([A-Z]+) ", usage, re.MULTILINE)
        commands[name] = {str(index): each for index, each in enumerate(positionals, 1)}
        for names, value in re.findall(r"^  (-[-a-z,]+)( \S)?", usage, re.MULTILINE):
            commands[name] |= dict.fromkeys(names.split(","), "value" if value else "flag")
    return commands


def generated_by(trojka: Path, task: str) -> dict[str, str]:
    """For each shape, one hash of its inputs at several sizes and seeds."""
    shapes = [line.split()[0] for line in output_of(trojka, "gen", task, "--list").splitlines()]
    hashes = {"with no options": hashlib.sha256(run(trojka, "gen", task).stdout)}
    for shape in shapes:
        hashes[shape] = hashlib.sha256()
        sizes = [("-n", 1), ("-n", 2), ("-n", 7), ("-n", 1234), ()]
        for size, seed in itertools.product(sizes, (0, 1, 2**64 - 1)):
            arguments = ("gen", task, "--shape", shape, *size, "--seed", seed)
            hashes[shape].update(run(trojka, *arguments).stdout)
    return {shape: digest.hexdigest()[:16] for shape, digest in hashes.items()}


def fill(folder: Path, trojka: Path) -> None:
    for name, text in (FILES | {name: path.read_text() for name, path in COPIES.items()}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    (folder / "written").mkdir()
    large = shutil.copy(ROOT / "bench/vrtic/large/open-many-lengths.in", folder / "large.in")
    run(trojka, "solve", "vrtic", large, "--time-limit", 0, "-o", folder / "large.out")


def calls_of(trojka: Path, folder: Path) -> dict[str, Any]:
    calls: dict[str, Any] = {}

    def call(line: str, *variables: str) -> str:
        settings = ("-C", folder, f"XDG_CACHE_HOME={folder}/cache", *variables)
        finished = run("env", *settings, trojka, *line.split())
        calls[" ".join([*variables, line])] = {"exit": finished.returncode}
        return finished.stdout.decode()

    fill(folder, trojka)
    for line in CODE_CALLS:
        call(line)
    call("judge hop right.c", "PATH=/nowhere")
    for line in TEXT_CALLS:
        printed = call(line)
        calls[line]["output"] = printed
    for line in (f"{each} --json" for each in JSON_CALLS):
        printed = call(line)
        calls[line]["output"] = pinned(json.loads(printed or "null"))
    for line, separator in CSV_CALLS.items():
        for number, row in enumerate(csv.reader(call(line).splitlines(), delimiter=separator)):
            calls[line][f"row {number}"] = {str(index): cell for index, cell in enumerate(row)}
    return calls


def client_output(prefix: Path, build: Path) -> dict[str, str]:
    source = ROOT / "tests/compatibility/client"
    output_of("cmake", "-G", "Ninja", "-S", source, "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}")
    output_of("cmake", "--build", build)
    lines = output_of(build / "client").splitlines()
    return {str(number): line for number, line in enumerate(lines, 1)}


def paths_in(folder: Path, *patterns: str) -> dict[str, bool]:
    found = sorted(path for pattern in patterns for path in folder.glob(pattern))
    return {str(path.relative_to(folder)): True for path in found}


def contract_of(prefix: Path) -> dict[str, Any]:
    trojka = prefix / "bin/trojka"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        return {
            "commands": commands_of(trojka),
            "calls": calls_of(trojka, folder),
            "written": paths_in(folder / "written", "*", "*/*", "tests/samples/*"),
            "gen": {task: generated_by(trojka, task) for task in TASKS},
            "headers": paths_in(prefix / "include", "**/*.hpp"),
            "client": client_output(prefix, folder / "client"),
        }


def breaks(released: object, current: object, place: str = "") -> list[str]:
    """Lists each released fact that is gone or has changed. An object may gain keys."""
    if not isinstance(released, dict) or not isinstance(current, dict):
        same = json.dumps(released) == json.dumps(current)
        return [] if same else [f"{place} was {released!r}, and is {current!r}"]
    found = []
    for key, value in released.items():
        inner = f"{place} > {key}"
        found += breaks(value, current[key], inner) if key in current else [f"{inner} is gone"]
    return found


if __name__ == "__main__":
    print(json.dumps(contract_of(Path(sys.argv[1]).resolve()), indent=1, ensure_ascii=False))
