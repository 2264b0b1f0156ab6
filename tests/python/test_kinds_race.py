"""Interactive tasks and graders are judged as on the real judges, and keep their scores there.

In a random interactive package each test tells both sides how to behave, so that either of them
fails, or both do, in either order.
"""

import json
import random
import tempfile
import unittest
from pathlib import Path
from typing import Any

import race
import yaml
from dmoj.judge import Judge, Submission
from problemtools.context import Context
from problemtools.diagnostics import LoggingDiagnostics
from problemtools.judge.submission_judge import SubmissionJudge
from problemtools.model.problem import load_problem
from problemtools.model.testdata import TestCase
from product import COMMAND, output_of, run
from test_dmoj import Site, start_judge
from test_export_race import dmojs_score, kattis_scores

SECONDS = 1
# Each letter is a step: answer rightly or wrongly, pause, crash, exit with 1, loop, or listen.
PROGRAM = r"""
#include <cstdio>
#include <cstdlib>
#include <poll.h>
int main() {
    char steps[9] = "";
    if (scanf("%8s", steps) != 1) return 0;
    for (const char step : steps) {
        if (step == 'r' || step == 'w') printf("%c\n", step), fflush(stdout);
        if (step == 'p') poll(nullptr, 0, 400);
        if (step == 'c') abort();
        if (step == 'e') return 1;
        for (volatile long count = 0; step == 't' && count < 100000000000L; count = count + 1) {}
        while (step == 'l' && getchar() != EOF) {}
    }
}
"""
STEPS = ["r", "r", "w", "q", "c", "e", "t", "l", "rpc", "wpc", "rpe", "wpe", "wc", "wt"]
# A slow interactor rules after the program has ended, and a broken one exits with no verdict.
INTERACTOR = r"""
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <poll.h>
int main(int count, char** words) {
    char steps[9], habit[9], answer[9] = "";
    if (fscanf(fopen(words[1], "r"), "%8s %8s", steps, habit) != 2) return 9;
    puts(steps), fflush(stdout);
    const bool is_right = scanf("%8s", answer) == 1 && *answer == 'r';
    if (*habit == 's') poll(nullptr, 0, 800);
    if (*habit == 'b') return 9;
    if (is_right && *habit == 'h') HALF;
    return is_right ? RIGHT : RIGHT + 1;
}
"""
FOR_DMOJ = INTERACTOR.replace("RIGHT", "0").replace(
    "HALF", r'return fputs("partial 1/2\n", stderr), 7'
)
FOR_KATTIS = INTERACTOR.replace("RIGHT", "42").replace(
    "HALF", 'std::ofstream(words[3] + std::string("/score.txt")) << atof(words[count - 1]) / 2'
)
# This one needs the test's answer, and takes the score for a right program from its last flag.
IN_PYTHON = """
import sys
print(open(sys.argv[1]).read().split()[0], flush=True)
if sys.stdin.readline() != open(sys.argv[2]).read():
    exit(43)
print(float(sys.argv[-1]) / 2, file=open(sys.argv[3] + "/score.txt", "w"))
exit(42)
"""
VERDICTS = {"accepted": "AC", "partial": "AC", "wrong": "WA", "time-limit": "TLE"}
Files = dict[str, str | bytes]


def random_tests(seed: int) -> list[str]:
    chance = random.Random(seed)
    tests = []
    for steps in chance.sample(STEPS, 3):
        # Without a pause on one side, chance would decide which of them ends first.
        habits = ["slow"] if steps in ("wc", "c", "e", "t") else ["plain", "half"]
        habits += ["slow"] * ("t" not in steps and steps != "l")
        tests.append(f"{steps} {chance.choice(habits)}\n")
    return tests if seed % 6 else [f"{chance.choice(['r', 'wpc', 'c'])} broken\n"]


def dmoj_package(tests: list[str]) -> Files:
    cases = [{"in": f"{n}.in", "points": 2 ** (n + 1)} for n in range(len(tests))]
    interactor = {"files": "talk.cpp", "lang": "CPP17", "type": "coci"}
    return {
        "init.yml": yaml.dump({"interactive": interactor, "test_cases": cases}),
        "talk.cpp": FOR_DMOJ,
        **{f"{n}.in": test for n, test in enumerate(tests)},
    }


def kattis_package(tests: list[str]) -> Files:
    files: Files = {
        "problem.yaml": "name: Race\ntype: scoring\nvalidation: custom interactive\n",
        "output_validators/talk.cpp": FOR_KATTIS.replace("*habit == 'h'", "false"),
        "submissions/accepted/a.cpp": PROGRAM,
        "data/testdata.yaml": "on_reject: continue\ngrader_flags: accept_if_any_accepted",
    }
    for n, test in enumerate(tests):
        files |= {f"data/secret/{n}/1.in": test, f"data/secret/{n}/1.ans": "r\n"}
        files[f"data/secret/{n}/testdata.yaml"] = f"accept_score: {2 ** (n + 1)}"
    return files


def scored_in_part(name: str, source: str) -> Files:
    """Each group gives the interactor another flag."""
    files: Files = {
        "problem.yaml": "problem_format_version: 2025-09\nname: Race\ntype: [scoring, interactive]",
        f"output_validator/{name}": source,
    }
    for n, steps in enumerate(["r", "w", "c", "r"]):
        keys = f"max_score: 8\nscore_aggregation: min\noutput_validator_args: ['{2 * n + 2}']"
        files[f"data/secret/{n}/test_group.yaml"] = keys
        files |= {f"data/secret/{n}/1.in": f"{steps} half\n", f"data/secret/{n}/1.ans": "r\n"}
    return files


class KindsRace(unittest.TestCase):
    def setUp(self) -> None:
        self.storage = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.source = self.storage / "a.cpp"
        self.source.write_text(PROGRAM)

    def ours(self, package: Path) -> tuple[float, list[str]] | str:
        """Gives the score and the verdicts, or JE if the task is at fault."""
        options = ("--json", "--no-diagnosis", "--all-tests", "--time-limit", SECONDS)
        finished = run(COMMAND, "judge", package, self.source, *options)
        if finished.returncode == 3:
            return "JE"
        self.assertLess(finished.returncode, 2, finished.stderr.decode())
        result = json.loads(finished.stdout)
        tests = [test for subtask in result["subtasks"] for test in subtask["tests"]]
        return result["score"], [VERDICTS.get(test["verdict"], "RTE") for test in tests]

    def test_dmoj_blames_the_same_side(self) -> None:
        for seed in race.SEEDS:
            race.write(self.storage / f"p{seed}", dmoj_package(random_tests(seed)))
        start_judge(self.storage)
        for seed in race.SEEDS:
            with self.subTest(seed=seed, tests=random_tests(seed)):
                site = Site()
                submission = Submission(1, f"p{seed}", "CPP17", PROGRAM, SECONDS, 65536, False, {})
                Judge(site).begin_grading(submission, report=lambda _: None, blocking=True)
                verdicts = [verdict.replace("IR", "RTE") for verdict in site.verdicts]
                theirs = "JE" if site.errors else (sum(site.points), verdicts)
                self.assertEqual(self.ours(self.storage / f"p{seed}"), theirs)

    def test_problemtools_blames_the_same_side(self) -> None:
        report = LoggingDiagnostics.create("race")
        first: dict[str, Any] = {}
        for seed in race.SEEDS:
            # DMOJ's race has other tests, so that a default run meets more of them.
            folder, tests = self.storage / f"p{seed}", random_tests(seed + 6000)
            race.write(folder, kattis_package(tests))
            problem = load_problem(folder, report)
            checker = problem.output_validators.select(problem.format_version, problem.metadata)
            checker = first.setdefault("checker", checker)
            program = first.setdefault("program", problem.submissions.submissions[0].program)
            self.assertTrue(program.compile(self.storage).success)
            with self.subTest(seed=seed, tests=tests):
                parts = (problem.metadata, problem.testdata, self.storage, Context())
                judge = SubmissionJudge(program, checker, *parts, problem.graders, report)
                results = judge.judge(SECONDS)
                verdicts = [one.verdict for one in results if isinstance(one.test_node, TestCase)]
                score = results[-1].score if results[-1].verdict == "AC" else 0
                self.assertEqual(self.ours(folder), "JE" if "JE" in verdicts else (score, verdicts))

    def assert_exports_score(self, name: str, files: Files, score: float, judges: str) -> None:
        task = self.storage / "own" / name
        settings = files.get("trojka.yaml", "")
        race.write(task, {**files, "trojka.yaml": f"seconds: {SECONDS}\n{settings!s}"})
        self.assertEqual(self.ours(task)[0], score)
        for judge in judges.split():
            with self.subTest(task=name, judge=judge):
                package = self.storage / f"{name}{judge}"
                output_of(COMMAND, "export", task, "--format", judge, "-o", package)
                if judge == "dmoj":
                    start_judge(self.storage)
                    theirs = dmojs_score(package.name, self.source, SECONDS)
                elif judge == "kattis":
                    race.write(package, {"submissions/accepted/a.cpp": self.source.read_text()})
                    theirs = kattis_scores(package, SECONDS, {})["a.cpp"]
                else:
                    theirs = self.ours(package)[0]
                self.assertAlmostEqual(theirs, score)

    def test_an_exported_interactor_gives_the_same_scores(self) -> None:
        tests = ["r half\n", "w plain\n", "c plain\n", "r plain\n"]
        self.assert_exports_score("d", dmoj_package(tests), 17, "dmoj kattis cms")
        self.assert_exports_score("k", scored_in_part("talk.cpp", FOR_KATTIS), 5, "dmoj kattis cms")
        self.assert_exports_score("p", scored_in_part("talk.py", IN_PYTHON), 5, "dmoj cms")
        self.assert_exports_score("tree", kattis_package(tests), 18, "kattis")

    def test_an_exported_grader_gives_the_same_scores(self) -> None:
        self.source.write_text('#include "twice.h"\nPair twice(int n) { return {n, n % 5}; }')
        files: Files = {
            "task.yaml": "name: twice\nn_input: 2\ninfile: ''\noutfile: ''",
            "sol/twice.h": "struct Pair { int one, other; };\nPair twice(int n);",
            "sol/grader.cpp": '#include <iostream>\n#include "twice.h"\n#ifdef EVAL\n'
            "int main() { int n; std::cin >> n; std::cout << twice(n).other; }\n#endif",
            "sol/grader.py": "import twice",
        }
        for n, number in enumerate(["3", "7"]):
            files |= {f"input/input{n}.txt": number, f"output/output{n}.txt": number}
        self.assert_exports_score("g", files, 50, "dmoj kattis cms")
        for judge in ("domjudge", "testlib"):
            package = self.storage / judge
            finished = run(
                COMMAND, "export", self.storage / "own/g", "--format", judge, "-o", package
            )
            self.assertIn(b"cannot express a grader", finished.stderr)
