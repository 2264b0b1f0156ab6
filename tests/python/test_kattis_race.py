"""problemtools and trojka give the same scores on random packages of Kattis's legacy format."""

import random
import tempfile
import unittest
from pathlib import Path
from typing import Any

import race
import yaml
from problemtools.context import Context
from problemtools.diagnostics import LoggingDiagnostics
from problemtools.judge.submission_judge import SubmissionJudge
from problemtools.model.problem import load_problem

# What it says of a wrong output depends on the output's length. Its last flag is the full score.
CHECKER = r"""
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static char output[999], answer[999], path[999];
int main(int count, char** words) {
    const size_t size = fread(output, 1, 998, stdin);
    const size_t right = fread(answer, 1, 998, fopen(words[2], "rb"));
    const int is_right = size == right && strcmp(output, answer) == 0;
    const double share = is_right ? 1 : size % 4 / 3.0 - 1 / 3.0;
    if (share < 0) return 43;
    snprintf(path, sizeof path, "%sscore.txt", words[3]);
    if (count > 4) fprintf(fopen(path, "w"), "%f\n", share * atof(words[count - 1]));
    return 42;
}
"""
# It scales the mean score by its flag, and gives the last verdict that is not a wrong answer.
GRADER = r"""
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(int count, char** words) {
    char verdict[9], last[9] = "WA";
    double score, sum = 0, tests = 0;
    for (; scanf("%8s %lf", verdict, &score) == 2; ++tests) {
        sum += score;
        if (strcmp(verdict, "WA") != 0) strcpy(last, verdict);
    }
    printf("%s %f\n", last, sum / tests * atof(words[count - 1]));
}
"""
COMPARISONS = [
    "case_sensitive",
    "space_change_sensitive",
    "float_tolerance 1e-6",
    "float_absolute_tolerance 1e-2",
    "float_relative_tolerance 1e-4",
]


class RandomPackage:
    def __init__(self, seed: int) -> None:
        self.chance = chance = random.Random(seed)
        self.slips = chance.choice([0.05, 0.15, 0.4])
        self.is_scored = chance.random() < 0.8
        self.validation = chance.choice(["default", "custom", "custom score"][: 2 + self.is_scored])
        self.files: dict[str, str | bytes] = {
            "graders/grader.c": GRADER,
            **{f"submissions/accepted/{n}.cpp": race.program(n) for n in range(race.PROGRAM_COUNT)},
        }
        problem: dict[str, Any] = {"name": "Race", "validation": self.validation}
        if self.validation == "default":
            problem["validator_flags"] = chance.choice(["", *COMPARISONS])
        else:
            self.files["output_validators/check.c"] = CHECKER
        if self.is_scored:
            problem["type"] = "scoring"
            oldest = {"accept_score": 3, "reject_score": 0.5, "range": "0 99999"}
            oldest["on_reject"] = chance.choice(["first_error", "worst_error", "grade"])
            if chance.random() < 0.2:
                problem["grading"] = dict(chance.sample(sorted(oldest.items()), 2))
        self.files["problem.yaml"] = yaml.dump(problem)

        root = self.settings()
        root["grader_flags"] += chance.choice(["", " ignore_sample", " ignore_sample"])
        root["grading"] = "default"
        if self.is_scored:
            root["range"] = "0 99999"
        if self.validation == "custom score":
            root["output_validator_flags"] = "10"
        self.files["data/testdata.yaml"] = yaml.dump(root)
        if chance.random() < 0.7:
            self.add_group("data/sample", 0)
        self.add_group("data/secret", chance.choice([0, 1, 1, 1, 2]))

    def settings(self) -> dict[str, Any]:
        chance = self.chance
        flags = [
            chance.choice(["", "sum", "min", "min", "avg", "max"]),
            chance.choice(["", "first_error", "worst_error", "always_accept"]),
            chance.choice(["", "accept_if_any_accepted", "accept_if_any_accepted"]),
        ]
        choices: dict[str, Any] = {"on_reject": chance.choice(["break", "continue", "continue"])}
        if self.is_scored:
            choices["accept_score"] = chance.choice([0.5, 7, 20])
            choices["reject_score"] = chance.choice([0, 0, 0, 0.25])
        if self.validation == "default":
            choices["output_validator_flags"] = " ".join(chance.sample(COMPARISONS, 2))
        if self.validation == "custom score":
            choices["output_validator_flags"] = chance.choice(["1", "30", "1000"])
        found = {key: value for key, value in choices.items() if chance.random() < 0.6}
        is_custom = chance.random() < 0.15
        found["grading"] = "custom" if is_custom else "default"
        found["grader_flags"] = chance.choice(["0.1", "2"]) if is_custom else " ".join(flags)
        return found

    def add_group(self, path: str, depth: int) -> None:
        chance = self.chance
        if path.count("/") == 1 or chance.random() < 0.8:
            self.files[f"{path}/testdata.yaml"] = yaml.dump(self.settings())
        # The order of these names differs by whether their extensions are counted.
        for name in chance.sample(["1", "1.b", "1-a", "10", "2", "B", "a"], chance.randint(1, 3)):
            if depth > 0 and chance.random() < 0.9:
                self.add_group(f"{path}/{name}", depth - 1)
                continue
            answer = race.random_answer(chance)
            outputs = [
                race.near(answer, chance).rstrip("\0") if chance.random() < self.slips else answer
                for _ in range(race.PROGRAM_COUNT)
            ]
            self.files[f"{path}/{name}.in"] = race.random_input(chance, outputs, self.slips / 3)
            self.files[f"{path}/{name}.ans"] = answer


class KattisRace(unittest.TestCase):
    def test_random_packages_score_the_same(self) -> None:
        storage = Path(self.enterContext(tempfile.TemporaryDirectory()))
        report = LoggingDiagnostics.create("race")
        # Every package has the same programs, so each is compiled for the first that uses it.
        first: dict[str, Any] = {}
        # Packages 48 and 207 have a mean that lies midway between two millionths.
        for seed in sorted({*race.SEEDS, 48, 207}):
            folder, package = storage / f"p{seed}", RandomPackage(seed)
            race.write(folder, package.files)
            problem = load_problem(folder, report)
            checker = problem.output_validators.select(problem.format_version, problem.metadata)
            checker = first.setdefault(package.validation.split()[0], checker)
            graders = first.setdefault("graders", problem.graders)
            for found in problem.submissions.submissions:
                name = found.program.name
                program = first.setdefault(name, found.program)
                self.assertTrue(program.compile(storage).success)
                with self.subTest(seed=seed, program=name):
                    parts = (
                        problem.metadata,
                        problem.testdata,
                        storage,
                        Context(),
                        graders,
                        report,
                    )
                    theirs = SubmissionJudge(program, checker, *parts).judge(race.SECONDS)[-1]
                    self.assertNotEqual(theirs.verdict, "JE", theirs.reason)
                    points = theirs.score if package.is_scored else 100
                    ours = race.trojkas_score(folder, folder / "submissions/accepted" / name)
                    self.assertEqual(ours, points if theirs.verdict == "AC" else 0)
