"""A task that is exported keeps its scores: on DMOJ's judge, under problemtools, and for CMS."""

import os
import tempfile
import unittest
from pathlib import Path
from typing import Any

import race
import test_dmoj_race
import test_kattis_race
from dmoj.judge import Judge, Submission
from problemtools.context import Context
from problemtools.diagnostics import LoggingDiagnostics
from problemtools.judge.submission_judge import SubmissionJudge
from problemtools.model.problem import load_problem
from product import COMMAND, run
from test_dmoj import Site, start_judge

JUDGES = ("dmoj", "kattis", "cms")
# Every export compiles a checker, so by default only a few that have much in them are tried.
DMOJ_SEEDS, KATTIS_SEEDS = (race.SEEDS,) * 2 if "TROJKA_RACES" in os.environ else ((21,), (35,))

# An output is a number of quarters. The reason is for the jury alone.
CHECKERS = {
    "check.cpp": r"""
#include <fstream>
#include <iostream>
#define int long long
std::ofstream score;
signed main(signed, const char* words[]) {
    int right = 0, printed = -1;
    std::ifstream answer(words[2], std::ios::ate);
    answer.seekg(0) >> right;
    std::cin >> printed;
    std::ofstream(words[3] + std::string("judgemessage.txt")) << "secret";
    if (printed < 0) return 43;
    score.open(words[3] + std::string("score.txt"));
    score << 20.0 * printed / right;
    return 42;
}
""",
    "check.py": """
import pathlib, sys
right, printed = int(open(sys.argv[2]).read()), int(input())
pathlib.Path(sys.argv[3], "judgemessage.txt").write_text("secret")
if printed < 0:
    exit(43)
print(20 * printed / right, file=open(sys.argv[3] + "score.txt", "w"))
exit(42)
""",
}


def with_dependencies(checker: str) -> dict[str, str | bytes]:
    """One program passes the needed group in part, and the other fails it."""
    files: dict[str, str | bytes] = {
        "problem.yaml": "problem_format_version: 2025-09\ntype: scoring\nname: 'yes: \"no\"'\n",
        f"output_validator/{checker}": CHECKERS[checker],
    }
    for group, needs, outputs in (("a", "", "1 -1"), ("b", "secret/a", "3 4"), ("c", "", "0 2")):
        keys = f"max_score: 20\nscore_aggregation: min\nrequire_pass: [{needs}]\n"
        files[f"data/secret/{group}/test_group.yaml"] = keys
        lines = [f"p{output.encode().hex()}\n" for output in outputs.split()]
        files |= {f"data/secret/{group}/1.in": "".join(lines), f"data/secret/{group}/1.ans": "4\n"}
    return files


# Each program's output is right on both tests, but the second's is once a byte too long.
LIMITED: dict[str, str | bytes] = {
    "init.yml": "test_cases: [{in: in, out: out, points: 3, output_limit_length: 2},"
    " {in: in, out: out, points: 4}]",
    "in": "p340a\np340a0a\n",
    "out": "4\n",
}


def dmojs_score(name: str, source: Path, seconds: float, language: str = "CPP17") -> float:
    site = Site()
    submission = Submission(1, name, language, source.read_text(), seconds, 1 << 20, False, {})
    Judge(site).begin_grading(submission, report=lambda _: None, blocking=True)
    assert not site.errors, site.errors
    return sum(site.points)


def kattis_scores(package: Path, seconds: float, known: dict[str, Any]) -> dict[str, float]:
    """Judges all submissions. `known` keeps the compiled programs, by their names."""
    report = LoggingDiagnostics.create("race")
    problem = load_problem(package, report)
    checker = problem.output_validators.select(problem.format_version, problem.metadata)
    scores = {}
    for found in problem.submissions.submissions:
        program = known.setdefault(found.program.name, found.program)
        assert program.compile(package.parent).success
        parts = (problem.metadata, problem.testdata, package.parent, Context(), problem.graders)
        result = SubmissionJudge(program, checker, *parts, report).judge(seconds)[-1]
        assert result.verdict != "JE", (result.reason, result.additional_info)
        points = result.score if problem.metadata.is_scoring() else 100
        scores[program.name] = points if result.verdict == "AC" else 0
    return scores


class ExportRace(unittest.TestCase):
    def setUp(self) -> None:
        self.storage = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.sources = {f"{n}.cpp": race.program(n) for n in range(race.PROGRAM_COUNT)}
        race.write(self.storage, dict(self.sources))
        self.known: dict[str, Any] = {}

    def exported(self, task: Path, judge: str) -> Path | None:
        """Gives nothing if the export is refused by name."""
        package = self.storage / f"{task.name}{judge}"
        finished = run(COMMAND, "export", task, "--format", judge, "-o", package)
        if finished.returncode == 0:
            return package
        self.assertEqual(finished.returncode, 2, finished.stderr)
        self.assertIn(b"this format cannot express", finished.stderr)
        self.assertFalse(package.exists())
        if "TROJKA_RACES" in os.environ:
            print(package.name, finished.stderr.decode(), end="")
        return None

    def scores_on(self, judge: str, package: Path) -> list[Any]:
        if judge == "dmoj":
            return [dmojs_score(package.name, self.storage / n, race.SECONDS) for n in self.sources]
        if judge == "cms":
            return [race.trojkas_score(package, self.storage / name) for name in self.sources]
        race.write(package / "submissions/accepted", dict(self.sources))
        scores = kattis_scores(package, race.SECONDS, self.known)
        return [scores[name] for name in self.sources]

    def test_packages_keep_their_scores(self) -> None:
        tasks = {f"d{seed}": test_dmoj_race.RandomPackage(seed).files for seed in DMOJ_SEEDS}
        tasks |= {f"k{seed}": test_kattis_race.RandomPackage(seed).files for seed in KATTIS_SEEDS}
        tasks |= {name.replace(".", ""): with_dependencies(name) for name in CHECKERS}
        tasks["limited"] = LIMITED
        packages = {}
        for name, files in tasks.items():
            race.write(self.storage / "own" / name, {**files, "trojka.yaml": "seconds: 1"})
            for judge in JUDGES:
                packages[name, judge] = self.exported(self.storage / "own" / name, judge)
        start_judge(self.storage)
        for (name, judge), package in packages.items():
            with self.subTest(task=name, judge=judge):
                if package is None:
                    self.assertIn("TROJKA_RACES", os.environ)
                    continue
                ours = self.scores_on("cms", self.storage / "own" / name)
                # problemtools runs Python with PyPy, so trojka reads that package back.
                read_back = (name, judge) == ("checkpy", "kattis")
                theirs = self.scores_on("cms" if read_back else judge, package)
                for one, other in zip(ours, theirs, strict=True):
                    self.assertAlmostEqual(one, other, delta=1e-4)
                if name == "limited":
                    self.assertEqual(ours, [7, 4])
                if name.startswith("check"):
                    self.assertEqual(ours, [20, 10])
                    self.assert_keeps_the_secret(judge, package)

    def test_dmoj_gives_a_program_its_named_files(self) -> None:
        task = self.storage / "own/files"
        settings = "seconds: 1\noutput_mib: 1\nfiles: {input: echo.in, output: echo.out}"
        tests = {"1.in": "1\n", "1.out": "1\n", "2.in": "2\n", "2.out": "2\n"}
        race.write(task, {"trojka.yaml": settings, **tests})
        self.assertTrue(self.exported(task, "dmoj"))
        start_judge(self.storage)
        for name, source, score in (
            ("a.py", "print(open('echo.in').read(), file=open('echo.out', 'w'))", 100),
            ("a.py", "print(input(), file=open('echo.out', 'w'))", 0),
            ("a.py", "print(open('echo.in').read())", 0),
            # The first test's output must be gone in the second.
            ("a.py", "if '1' in open('echo.in').read(): open('echo.out', 'w').write('2')", 0),
            ("a.py", "open('echo.out', 'w').write(open('echo.in').read() + ' ' * 2**20)", 0),
            ("a.cpp", '#include <fstream>\nint main() { std::ofstream("echo.out") << 2; }', 50),
        ):
            with self.subTest(source=source):
                race.write(self.storage, {name: source})
                language = "PY3" if name == "a.py" else "CPP17"
                self.assertEqual(dmojs_score("filesdmoj", self.storage / name, 2, language), score)
                self.assertEqual(race.trojkas_score(task, self.storage / name), score)

    def assert_keeps_the_secret(self, judge: str, package: Path) -> None:
        if judge == "cms":
            race.write(self.storage, {"wrong": "-1\n"})
            files = ("input/input0.txt", "output/output0.txt", "../wrong")
            finished = run(package / "check/checker", *(package / file for file in files))
            self.assertEqual(finished.stderr, b"translate:wrong\n")
