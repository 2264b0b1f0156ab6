"""Replays what CMS and testlib's hosts do with a package, since neither runs here."""

import json
import re
import tempfile
import unittest
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import yaml
from product import TASKS, export, run, subtask_scores, task_file, trojka

JUNK = [b"", bytes(range(256)), b"1" * 30, "λάθος «έξοδος» ".encode() * 99, b"<&>%s", b"-1"]
CHAIN = b"5\n1 2 4 8 16\n"

# For each task an input, and outputs with their scores.
CASES = {
    "vrtic": (b"3\n2 1 3\n3 8 5\n", {b"2\n3 5 8\n": 1, b"5\n3 8 5\n": 0, b"2\n3 3 8\n": 0}),
    "tenis": (
        b"3\n3 2 1\n1 3 2\n3 2 1\n",
        {b"1 2 0\n2 0 1\n": 1, b"x\n2 0 1\n": 0.5, b"2 0 1": 0.5, b"3 0 0\n1 1 1\n": 0},
    ),
    "hop": (CHAIN, {b"1 " * 9 + b"2": 1, b"1 " * 10: 0.7, b"1 " * 9 + b"4": 0}),
}


def as_windows_saves(text: bytes) -> bytes:
    return b"\xef\xbb\xbf" + text.replace(b"\n", b" \r\n\r\n")


def outputs_of(task: str) -> dict[bytes, float]:
    scored = CASES[task][1]
    right = next(iter(scored))
    forms = {as_windows_saves(right): 1, right.decode().encode("utf-16"): 0}
    return scored | forms | dict.fromkeys(JUNK, 0)


def build(source: Path) -> Path:
    """Compiles a bundled source with no include path, and with warnings as errors."""
    program = source.with_suffix("")
    flags = ("-std=c++17", "-O1", "-pedantic-errors", "-Wall", "-Wextra", "-Werror")
    finished = run("g++", *flags, source, "-o", program)
    assert finished.returncode == 0, finished.stderr.decode()
    return program


class Protocols(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def file(self, name: str, contents: bytes) -> Path:
        (self.folder / name).write_bytes(contents)
        return self.folder / name

    def input_and_answer(self, task: str) -> tuple[Path, Path]:
        given = self.file("input", as_windows_saves(CASES[task][0]))
        return given, self.file("answer", trojka("solve", task, given))

    def cms_outcome(self, package: Path, given: Path, answer: Path, output: bytes) -> float:
        finished = run(package / "check/checker", given, answer, self.file("output", output))
        self.assertEqual(finished.returncode, 0)
        (message,) = finished.stderr.decode().splitlines()
        self.assertNotRegex(message, "[\x00-\x1f\x7f-\xbf]")
        return float(finished.stdout.splitlines()[0])

    def cms_scores(self, package: Path, program: Path) -> list[float]:
        """Takes the tests in order, as GroupMin does."""
        settings = yaml.safe_load((package / "task.yaml").read_text())
        self.assertEqual(settings["score_type"], "GroupMin")
        self.assertEqual((settings["infile"], settings["outfile"]), ("", ""))
        self.assertGreaterEqual(settings["score_precision"], 1)
        outcomes = []
        for index in range(settings["n_input"]):
            given = package / f"input/input{index}.txt"
            output = run(program, feed=given.read_bytes()).stdout
            answer = package / f"output/output{index}.txt"
            outcomes.append(self.cms_outcome(package, given, answer, output))
        scores = []
        for points, count in settings["score_type_parameters"]:
            scores.append(points * min(outcomes[:count]))
            del outcomes[:count]
        self.assertEqual(outcomes, [])
        return scores

    def test_cms(self) -> None:
        for task, example in zip(TASKS, ("no_zigzag", "wins_only", "base_five"), strict=True):
            package = export(task, "cms", self.folder, "--lang", "el")
            self.assertNotIn(b"ld-linux", (package / "check/checker").read_bytes()[:4096])
            given, answer = self.input_and_answer(task)
            for output, score in outputs_of(task).items():
                self.assertEqual(self.cms_outcome(package, given, answer, output), score, output)
            wrong = self.file("wrong", b"0")
            self.assertEqual(run(package / "check/checker", given, wrong, answer).returncode, 3)

            program = self.folder / example
            run("g++", "-O2", package / f"submissions/{example}.cpp", "-o", program)
            total = sum(subtask_scores(task, f"{example}.cpp"))
            scores = self.cms_scores(package, program)
            self.assertAlmostEqual(sum(scores), total)
            if task != "vrtic":
                self.assertEqual(scores, [*subtask_scores(task, f"{example}.cpp"), 0])

    def test_testlib(self) -> None:
        for task in TASKS:
            package = export(task, "testlib", self.folder)
            sources = [package / f"{name}.cpp" for name in ("checker", "validator", "solution")]
            with ThreadPoolExecutor(2) as pool:
                checker, validator, solution = pool.map(build, sources)
            self.replay_testlib_checker(task, checker)

            scoring = yaml.safe_load((package / "scoring.yaml").read_text())
            for number, subtask in enumerate(scoring["subtasks"], 1):
                for test in subtask["tests"]:
                    text = (package / f"tests/{test:02}").read_bytes()
                    self.assertEqual(run(validator, "--group", number, feed=text).returncode, 0)
                    answer = (package / f"test/{test:02}.out").read_bytes()
                    self.assertEqual(run(solution, feed=text).stdout, answer)
            self.assertEqual(run(validator, "--group", 1, feed=text).returncode, 3)
            self.assertEqual(run(validator, feed=text + b"\n").returncode, 3)

    def replay_testlib_checker(self, task: str, checker: Path) -> None:
        given, answer = self.input_and_answer(task)
        result = self.folder / "result.xml"
        for output, score in outputs_of(task).items():
            path = self.file("output", output)
            code, word = {1: (0, "ok"), 0: (1, "wrong answer")}.get(score, (7, f"points {score}"))
            ours = json.loads(trojka("check", task, given, path, "--json"))["message"]
            if (output in JUNK and output != b"-1") or output.startswith(b"\xff\xfe"):
                code, word = 2, "wrong output format"
            for more in ((), (answer,), ("--group", 1, answer, result, "-appes")):
                finished = run(checker, given, path, *more)
                self.assertEqual(finished.returncode, code, output)
                self.assertEqual(finished.stderr.decode(), f"{word} {ours}\n")
            self.assertRegex(ElementTree.parse(result).getroot().text or "", re.escape(ours))
        junk = self.file("junk", b"junk")
        for arguments in ((junk, answer, answer), (given, answer, junk), (given,)):
            self.assertEqual(run(checker, *arguments).returncode, 3)
        self.assertEqual(run(checker, given, self.folder / "absent", answer).returncode, 2)
        self.assertEqual(run(checker, junk, answer, answer, result, "-appes").returncode, 3)
        self.assertEqual(ElementTree.parse(result).getroot().get("outcome"), "fail")

    def test_a_quiet_checker_gives_cms_only_its_stock_messages(self) -> None:
        package = export("tenis", "cms", self.folder, "--quiet-checker")
        given, answer = self.input_and_answer("tenis")
        for output, score in CASES["tenis"][1].items():
            word = {1: "success", 0: "wrong"}.get(score, "partial")
            finished = run(package / "check/checker", given, answer, self.file("output", output))
            self.assertEqual(finished.stderr.decode(), f"translate:{word}\n")

    def test_dmoj_keeps_every_message_and_the_solution_whole(self) -> None:
        def checker_of(task: str, flags: str) -> Path:
            package = export(task, "dmoj", self.folder / flags, *flags.split())
            self.assertLessEqual(len((package / "solution.cpp").read_text()), 65536)
            self.assertNotIn("![", (package / "statement/statement.en.md").read_text())
            return build(package / "checker.cpp")

        kinds = [(task, f"--lang {language}") for task in TASKS for language in ("en", "el")]
        kinds.append(("tenis", "--quiet-checker"))
        for task, flags in kinds:
            checker = checker_of(task, flags)
            given, answer = self.input_and_answer(task)
            lengths = range(1) if "quiet" in flags else range(10, 51)
            for output in outputs_of(task):
                message = run(checker, given, self.file("output", output), answer).stdout.decode()
                self.assertIn(len(message), lengths, message)

    def test_a_zip_holds_the_folder(self) -> None:
        for judge, prefix in (("kattis", ""), ("cms", "hop/")):
            package = export("hop", judge, self.folder / judge, "--zip")
            files = [path for path in package.rglob("*") if path.is_file()]
            with zipfile.ZipFile(package.with_suffix(".zip")) as archive:
                packed = {name: archive.read(name) for name in archive.namelist()}
            names = [f"{prefix}{path.relative_to(package)}" for path in files]
            self.assertCountEqual(packed, names)
            for name, path in zip(names, files, strict=True):
                self.assertTrue(packed[name] == path.read_bytes(), name)
            example = task_file("hop", "submissions/one_frog.cpp").read_bytes()
            self.assertTrue(example in packed.values())
