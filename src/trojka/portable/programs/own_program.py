"""Runs a task's own checker, interactor or validator, and answers in another judge's protocol.

A judge's sandbox may forbid both new processes and new files, so the program runs in this one,
and what it writes stays in memory. own_checker.hpp is the same for C and C++.
"""

import builtins
import contextlib
import io
import os
import re
import sys
from pathlib import Path
from typing import IO, Any, NamedTuple

INFINITY = float("inf")
# The program can open each of these texts as a file.
texts: dict[str, bytes] = {}


class Kept(io.BytesIO):
    def close(self) -> None:
        """The contents are read after the program has closed the file."""


def run(
    source: bytes, arguments: list[str], student: "IO[bytes] | None" = None
) -> tuple[int, dict[str, str]]:
    """Gives the exit code, and what was written to each file and to "stdout" and "stderr"."""
    written: dict[str, Kept] = {}
    real_open = open

    def open_file(
        file: "int | str | Path",
        mode: str = "r",
        buffering: int = -1,
        encoding: "str | None" = None,
        errors: "str | None" = None,
        newline: "str | None" = None,
        **_: object,
    ) -> IO[Any]:
        name = {"1": "stdout", "2": "stderr"}.get(str(file), Path(str(file)).name)
        encoding = "utf-8" if encoding in (None, "locale") else encoding
        kept: IO[bytes]
        if name == "stdout" and student:
            kept = student
        elif "r" not in mode:
            if name not in written or ("w" in mode and not name.startswith("std")):
                written[name] = Kept()
            kept = written[name]
        elif str(file) in texts:
            kept = Kept(texts[str(file)])
        else:
            return real_open(
                file, mode, buffering, None if "b" in mode else encoding, errors, newline
            )
        if "b" in mode:
            return kept
        return io.TextIOWrapper(kept, encoding, errors, newline, write_through=True)

    streams = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = open_file(1, "w"), open_file(2, "w")
    sys.argv[1:] = arguments
    vars(builtins).update(open=open_file, exit=sys.exit, quit=sys.exit)
    vars(io).update(open=open_file)
    code: object = 0
    try:
        exec(compile(source, "program.py", "exec"), {"__name__": "__main__", "__file__": __file__})
    except SystemExit as ending:
        code = ending.code or 0
    finally:
        sys.stdout, sys.stderr = streams
        vars(builtins).update(open=real_open)
        vars(io).update(open=real_open)
    said = {name: file.getvalue().decode(errors="replace") for name, file in written.items()}
    return code & 255 if isinstance(code, int) else 1, said


class OwnChecker(NamedTuple):
    protocol: str
    files: list[str]
    flags: list[str]
    worth: float
    most: float
    needs_a_score: int
    tells_all: int
    is_a_gate: bool = False
    most_bytes: float = INFINITY

    def share_of(self, score: float) -> float:
        if not 0 <= score <= self.most + 1e-9:
            raise ValueError(f"the score {score} is out of range")
        return min(score / self.worth, 1) if self.worth > 0 else 1

    def verdict(self, code: int, said: dict[str, str]) -> tuple[bool, float, str]:
        """Gives whether the output passed, its share and the reason."""
        output, errors = said.get("stdout", ""), said["stderr"]
        if self.protocol == "cms" and code == 0:
            share = self._replace(worth=1, most=1).share_of(float(output.split()[0]))
            reason = errors + output.partition("\n")[2]
            return share > 0, share, "" if reason.startswith("translate:") else reason
        if self.protocol == "kattis":
            reason = said.get("teammessage.txt", "") + "\n"
            reason += said.get("judgemessage.txt", "") * self.tells_all
            scales = {"score.txt": 1, "score_multiplier.txt": self.worth}
            scores = [float(said[name].split()[0]) * scales[name] for name in scales.keys() & said]
            if code == 42 and len(scores) == 1:
                return True, self.share_of(scores[0]), reason
            if not scores and (code == 43 or (code == 42 and not self.needs_a_score)):
                return code == 42, code == 42, reason
        if self.protocol == "testlib":
            if code == 7:
                points = re.split("(?m)^points ", errors, maxsplit=1)[-1].split()[0]
                return True, self.share_of(float(points)), errors * self.tells_all
            if code in (0, 1, 2, 4, 8):
                return code == 0, code == 0, errors * self.tells_all
        if self.protocol == "dmoj_default" and code < 2:
            return code == 0, code == 0, output
        raise ValueError(f"the task's checker broke its protocol, with exit code {code}: {errors}")


def as_a_gate(rule: OwnChecker) -> OwnChecker:
    return rule._replace(is_a_gate=True)


def no_longer_than(most_bytes: float, rule: OwnChecker) -> OwnChecker:
    return rule._replace(most_bytes=most_bytes)


def judged(
    source: bytes, judge: str, rules: list[OwnChecker], student: "IO[bytes] | None"
) -> tuple[bool, float, str]:
    words = sys.argv[1:]
    on_stdin = judge in ("kattis", "domjudge")
    answer, output = words[1:3] if on_stdin or judge == "cms" else words[2:0:-1]
    paths = {"input": words[0], "answer": answer, "output": "/dev/stdin" if on_stdin else output}
    number = words[{"dmoj": 3, "kattis": 4}.get(judge, len(words)) :]
    if len(rules) > 1 and not number:
        marked = texts[answer] if answer in texts else Path(answer).read_bytes()
        line, _, rest = marked.partition(b"\n")
        if line.startswith(b"trojka-rule "):
            number = line.decode().split()[1:]
            paths["answer"], texts["trojka-answer"] = "trojka-answer", rest
    rule = rules[int(number[0]) if number and len(rules) > 1 else 0]
    if student:
        paths["output"] = os.devnull
    elif (os.fstat(0) if on_stdin else Path(output).stat()).st_size > rule.most_bytes:
        return False, 0, ""
    elif rule.protocol == "kattis" and not on_stdin:
        os.dup2(os.open(output, os.O_RDONLY), 0)
    elif rule.protocol != "kattis" and on_stdin:
        texts["/dev/stdin"] = sys.stdin.buffer.read()
    files = [paths.get(word, word) for word in rule.files]
    flags = [os.fsdecode(flag.encode("latin-1")) for flag in rule.flags]
    try:
        passed, share, reason = rule.verdict(*run(source, files + flags, student))
    except Exception:
        # On DMOJ an interactor's exception exits with 1, which rejects the program.
        if student and rule.protocol == "dmoj_default":
            return False, 0, ""
        raise
    return passed, float(passed) if rule.is_a_gate else round(float(share), 9), reason


def check(
    source: bytes,
    judge: str,
    quiet: bool,
    rules: list[OwnChecker],
    student: "IO[bytes] | None" = None,
) -> int:
    words = sys.argv[1:]
    try:
        passed, share, reason = judged(source, judge, rules, student)
    except Exception as error:
        # Python's own exit code, 1, would be a verdict.
        print("FAIL", ascii(error), file=sys.stderr)
        return 3
    line = "" if quiet else reason.strip().partition("\n")[0][:200]
    line = "".join(c if c.isprintable() and not "\x7f" <= c <= "\xbf" else "?" for c in line)
    if judge in ("kattis", "domjudge"):
        passed = passed and (judge == "kattis" or share == 1)
        reports = {"judgemessage.txt": line}
        if passed and judge == "kattis":
            reports["score.txt"] = str(share * float(words[3]))
        for name, text in reports.items():
            Path(words[2], name).write_text(text + "\n", encoding="utf-8")
        return 42 if passed else 43
    kind = 0 if not passed else 2 if share == 1 else 1
    if judge == "cms":
        output, errors = (
            f"{share:.9f}\n",
            line or "translate:" + ["wrong", "partial", "success"][kind],
        )
    elif judge == "dmoj":
        output, errors = line, f"\npartial {round(share * 10**9)}/{10**9}"
    else:
        output, errors = "", ["wrong answer ", f"points {share:.9f} ", "ok "][kind] + line
    # DMOJ takes an interactor's reason from its standard error.
    os.write(2 if student and judge == "dmoj" else 1, output.encode())
    os.write(2, errors.encode() + b"\n")
    return 0 if judge == "cms" else [1, 7, 0][kind]


class Student(io.FileIO):
    """The pipe to the student's program. No write to it fails, as on Kattis, and none is held."""

    def write(self, text: bytes) -> int:  # type: ignore[override]
        rest = text
        with contextlib.suppress(BrokenPipeError):
            while rest:
                rest = rest[os.write(self.fileno(), rest) :]
        return len(text)

    def close(self) -> None:
        """The pipe closes when this program ends."""


def interact(source: bytes, judge: str, quiet: bool, rules: list[OwnChecker]) -> int:
    """checker.hpp says how a test is stored for CMS."""
    student = Student(sys.argv[2] if judge == "cms" else 1, "w")
    if judge == "cms":
        os.dup2(os.open(sys.argv[1], os.O_RDONLY), 0)
        line, _, rest = Path("input.txt").read_bytes().partition(b"\n")
        size = int(line.split()[1])
        texts.update({"trojka-input": rest[size:], "trojka-answer": rest[:size]})
        sys.argv[1:] = ["trojka-input", "trojka-answer", os.devnull]
    return check(source, judge, quiet, rules, student)


def validate(source: bytes, valid_codes: list[int]) -> int:
    code, said = run(source, sys.argv[1:])
    print(said["stderr"], end="", file=sys.stderr)
    return 42 if code in valid_codes else 43
