"""Observes what the manual promises of the commands, on the built-in tasks."""

import hashlib
import itertools
import json
import re
import shutil
import sys

from contract_probe import Probe, type_of
from product import ROOT, TASKS, output_of, run


def options(probe: Probe) -> None:
    """The manual page lists every option of --help, and whether it takes a value."""
    for name in re.findall(r"^  ([a-z]+)   ", probe.exit("--help"), re.MULTILINE):
        usage = output_of(*probe.command(f"{name} --help"))
        probe.facts[f"options of {name}"] = {
            option: "value" if value else "flag"
            for names, value in re.findall(r"^  (-[-a-z,]+)( \S)?", usage, re.MULTILINE)
            for option in names.split(",")
        }
    probe.exit("--version")
    probe.exit("no-such-command")


def solving(probe: Probe) -> None:
    probe.text("solve tenis tenis.in")
    probe.text("solve tenis", feed="\ufeff3\r\n3 2 1\t1 3 2\u00a03 2 1")
    probe.text("solve TENIS tenis.in -o - --engine portable --threads 2")
    probe.text("solve hop -", feed="3\n2 6 6\n")
    probe.exit("solve no-such-task")
    probe.exit("solve tenis tenis.in -o /dev/full")
    probe.exit("solve tenis junk -o right.out")
    probe.facts["an output file after a failed run"] = probe.read("right.out")
    # Vrtić and Hop have many right answers, so the checker stands in for their text.
    probe.exit("solve vrtić vrtic.in --time-limit 1 --lang el -o vrtic.out")
    probe.json("check vrtic vrtic.in vrtic.out")
    probe.exit("solve hop hop.in --minimal -o hop.out")
    probe.json("check hop hop.in hop.out")
    probe.json("check tenis tenis.in half.out --lang el")
    probe.json("check tenis tenis.in junk")
    probe.exit("check tenis junk right.out")
    probe.json("validate vrtic vrtic.in")
    probe.json("validate vrtic junk", "subtasks")


def certificates(probe: Probe) -> None:
    def check(*names: str) -> int:
        checker = probe.prefix / "share/trojka/check_certificate.py"
        return run(sys.executable, checker, *(probe.folder / name for name in names)).returncode

    probe.exit("solve vrtic vrtic.in -o answer.txt --certificate proof.json")
    certificate = json.loads(probe.read("proof.json"))
    probe.facts["a certificate"] = certificate | {
        "proof": {"method": type_of(certificate["proof"]["method"])},
        "the checker's exit": check("vrtic.in", "proof.json", "answer.txt"),
        "its exit with no answer": check("vrtic.in", "proof.json"),
        "its exit with a bad answer": check("vrtic.in", "proof.json", "right.out"),
    }
    shutil.copy(ROOT / "bench/vrtic/large/open-many-lengths.in", probe.folder / "hard.in")
    probe.exit("solve vrtic hard.in --time-limit 0 -o hard.out")
    probe.json("check vrtic hard.in hard.out --time-limit 0")


def generating(probe: Probe) -> None:
    """A shape, a size and a seed always give the same bytes. Each shape gets one hash."""
    sizes = ["-n 1", "-n 2", "-n 7", "-n 1234", ""]
    for task in TASKS:
        calls = {"with no options": [""]}
        for line in probe.exit(f"gen {task} --list").splitlines():
            shape = line.split()[0]
            calls[shape] = [
                f"--shape {shape} {size} --seed {seed}"
                for size, seed in itertools.product(sizes, (0, 2**64 - 1))
            ]
        for shape, lines in calls.items():
            inputs = b"".join(run(*probe.command(f"gen {task} {line}")).stdout for line in lines)
            probe.facts[f"hash of {task}, {shape}"] = hashlib.sha256(inputs).hexdigest()[:16]
    probe.exit("tests hop -o written/tests")
    probe.files("written/tests", "samples/*.in", "samples/*.out", "1/*.in", "1/*.out", "2/*.in")


def reading(probe: Probe) -> None:
    for task in TASKS:
        probe.json(f"info {task}", "tests")
    for flags in ("", "--editorial --lang el", "--hint 1", "--hint 2", "--hint 3"):
        line = f"statement hop {flags}".strip()
        printed = probe.exit(line)
        probe.facts[line]["prints something"] = bool(printed)
    probe.exit("statement hop --svg written/statement.svg --html written/statement.html")
    probe.exit("explain tenis tenis.in")
    probe.exit("explain tenis tenis.in half.out --svg written/explain.svg")
    probe.files("written", "statement.svg", "statement.html", "explain.svg")


def judging(probe: Probe) -> None:
    # The built-in suites may change, so their tests are not recorded.
    probe.json("judge hop hop.c", "tests")
    probe.json("judge hop broken.c --no-diagnosis", "samples", "subtasks")
    probe.exit("judge hop hop.c --no-sandbox --all-tests -j 2 --html written/judge.html")
    probe.exit("judge hop hop.c --test 07-spread-chain-1000")
    probe.exit("judge hop missing.c")
    probe.exit("judge hop hop.c", "PATH=/nowhere")
    probe.files("written", "judge.html")


def stressing(probe: Probe) -> None:
    search = "stress hop one_frog.c --seed 1 --seconds 60 --no-diagnosis -o failing.in"
    probe.json(f"{search} --html written/stress.html", "input", "output", "verdict")
    probe.exit("validate hop failing.in")
    probe.exit("stress hop one_frog.c --input failing.in --no-diagnosis")
    probe.files("written", "stress.html")
    probe.exit("stress hop broken.c")
    for program in (
        "hop.c",
        "one_frog.c",
        "sleep.c --time-limit 0.05",
        "memory.c --memory-limit 32",
    ):
        probe.json(f"stress hop {program} --input hop.in --no-diagnosis")
    probe.json("stress hop output.c --input hop.in --no-diagnosis", "output")


def exporting(probe: Probe) -> None:
    for judge, names in {
        "dmoj": ["init.yml", "tests/*"],
        "kattis": ["problem.yaml", "data/*"],
        "cms": ["task.yaml", "input/*", "output/*"],
        "testlib": ["scoring.yaml", "tests/01", "tests/01.a", "test/*"],
        "domjudge": ["problem.yaml", "data/*"],
    }.items():
        probe.exit(f"export hop --format {judge} -o written/{judge}")
        sources = [f"**/{name}.cpp" for name in ("checker", "validator", "solution", "right")]
        probe.files(f"written/{judge}", *names, *sources)
    probe.exit("export hop --format dmoj -o written/dmoj --lang el")
    (probe.folder / "written/dmoj/mine.txt").touch()
    probe.exit("export hop --format dmoj -o written/dmoj --force --zip --quiet-checker")
    probe.files("written", "dmoj.zip", "dmoj/mine.txt")


OBSERVERS = [options, solving, certificates, generating, reading, judging, stressing, exporting]
