"""DMOJ's own judge and trojka give the same scores on random packages."""

import io
import random
import tempfile
import unittest
import zipfile
from pathlib import Path
from typing import Any

import race
import yaml
from dmoj.judge import Judge, Submission
from test_dmoj import Site, start_judge

MODULE = """
from dmoj.result import CheckerResult
def check(output, answer, point_value, batch, strict=True, share=0.5, passes=(), **_):
    if output == answer or not strict and output.lower() == answer.lower():
        return True
    return CheckerResult(len(output) % 2 in passes, point_value * share / (1 + batch % 2))
"""
# What it says of a wrong output depends on the output's length.
BRIDGED = r"""
#include <cstdio>
#include <cstring>
static char texts[2][999];
int main(int, char** words) {
    size_t sizes[2];
    for (int side = 0; side < 2; ++side)
        sizes[side] = fread(texts[side], 1, 998, fopen(words[2 + side], "rb"));
    if (sizes[0] == sizes[1] && strcmp(texts[0], texts[1]) == 0) return 0;
    const size_t part = sizes[0] % 4;
    if (words[1][0] == 'd' || part == 3) return 1;
    if (words[1][0] == 'p') return printf("%zu\n4\n", part) > 0;
    if (part == 2 && sizes[0] % 8 == 2) return 2;
    fprintf(stderr, words[1][0] == 'c' ? "partial %zu/3\n" : "points 0\n", part);
    return 7;
}
"""


def random_checker(chance: random.Random) -> object:
    def some(**choices: list[Any]) -> dict[str, Any]:
        return {key: chance.choice(all) for key, all in choices.items() if chance.random() < 0.7}

    kind = chance.choice(["default", "testlib", "coci", "peg"])
    bridged = {"files": "check.cpp", "lang": "CPP17", "type": kind}
    bridged["args_format_string"] = kind + " {output_file} {answer_file}"
    precision, flag = [0, 2, 4, 6, 9], [True, False]
    name, arguments = chance.choice(
        [
            *[(name, {}) for name in ("standard", "identical", "easy", "unordered", "linecount")],
            ("linecount", some(feedback=flag)),
            ("floats", some(precision=precision, error_mode=["default", "absolute", "relative"])),
            ("floatsabs", some(precision=precision)),
            ("floatsrel", some(precision=precision)),
            ("rstripped", some(filter_new_line=flag)),
            ("sorted", some(split_on=["lines", "whitespace"])),
            ("linematches", {"point_distribution": [1, 0, 3], **some(filler_lines_required=flag)}),
            ("mine.py", some(strict=flag, share=[0, 0.25, 1], passes=[[0], [0, 1]])),
            ("bridged", bridged),
        ]
    )
    return {"name": name, "args": arguments} if arguments else name


class RandomPackage:
    def __init__(self, seed: int) -> None:
        self.chance = chance = random.Random(seed)
        self.slips = chance.choice([0.1, 0.3, 0.6])
        self.tests: dict[str, str | bytes] = {}
        self.batches = 0
        settings = self.settings(0.6)
        is_matched = chance.random() < 0.15
        if is_matched:
            settings["test_cases"] = self.matched()
        else:
            if chance.random() < 0.3:
                settings["pretest_test_cases"] = [self.item() for _ in range(chance.randint(1, 2))]
            self.batches = 0
            settings["test_cases"] = [self.item() for _ in range(chance.randint(2, 4))]
            settings["test_cases"].append({**self.case(), "points": 4})
        self.files: dict[str, str | bytes] = {"mine.py": MODULE, "check.cpp": BRIDGED}
        if is_matched or chance.random() < 0.2:
            settings["archive"] = "tests.zip"
            packed = io.BytesIO()
            with zipfile.ZipFile(packed, "w") as archive:
                for name, contents in self.tests.items():
                    archive.writestr(name, contents)
            self.tests = {"tests.zip": packed.getvalue()}
        text = yaml.dump(settings).replace("true", chance.choice(["true", "True", "yes", "on"]))
        text = text.replace("false", chance.choice(["false", "False", "no", "OFF"]))
        text = "usual: &usual {points: 6}\n" * ("MERGE" in text) + text
        self.files |= {**self.tests, "init.yml": text.replace("MERGE: 0", "<<: *usual")}

    def settings(self, share: float) -> dict[str, Any]:
        chance = self.chance
        found: dict[str, Any] = {}
        if chance.random() < share:
            found["checker"] = random_checker(chance)
        if chance.random() < share / 4:
            found["binary_data"] = chance.random() < 0.7
        if chance.random() < share / 8:
            found["output_limit_length"] = chance.randint(15, 40)
        return found

    def add_test(self, stem: str) -> None:
        chance = self.chance
        answer = race.random_answer(chance)
        outputs = [
            race.near(answer, chance) if chance.random() < self.slips else answer
            for _ in range(race.PROGRAM_COUNT)
        ]
        text = race.random_input(chance, outputs, self.slips / 3)
        if chance.random() < 0.1:
            text = f"s{b'a b'.hex()}0a{b'c'.hex()}0a\n" * race.PROGRAM_COUNT
            answer = f"a b\nc\n{len(text)}\n"
        for name, whole in ((f"{stem}.in", text), (f"{stem}.out", answer)):
            saved = whole.replace("\n", chance.choice(["\n"] * 6 + ["\r\n", "\r"]))
            self.tests[name] = saved.rstrip() if chance.random() < 0.15 else saved

    def case(self) -> dict[str, Any]:
        stem = str(len(self.tests))
        self.add_test(stem)
        return {"in": f"{stem}.in", "out": f"{stem}.out", **self.settings(0.2)}

    def item(self) -> dict[str, Any]:
        chance = self.chance
        points = chance.choice([{"points": n} for n in (0, 3, 7.5, 10, 20)] + [{"MERGE": 0}, {}])
        if chance.random() < 0.45:
            return {**self.case(), **points}
        cases = [self.case() for _ in range(chance.randint(1, 3))]
        batch = {"batched": cases, **points, **self.settings(0.3)}
        if points.get("points") != 0:
            if chance.random() < 0.1:
                cases[0]["points"] = 5
            if self.batches and chance.random() < 0.6:
                batch["dependencies"] = [chance.randint(1, self.batches)]
        self.batches += 1
        return batch

    def matched(self) -> dict[str, Any]:
        chance = self.chance
        numbers = chance.sample(range(1, 12), 3)
        for number in numbers:
            for stem in chance.choice([[f"t.{number}"], [f"t.{number}-1", f"t.{number}-10"]]):
                self.add_test(stem)
        points = [chance.choice([0, 2, 9]), 3, 5]
        return {"case_points": points} if chance.random() < 0.7 else {}


class DmojRace(unittest.TestCase):
    def test_random_packages_score_the_same(self) -> None:
        storage = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for seed in race.SEEDS:
            race.write(storage / f"p{seed}", RandomPackage(seed).files)
        start_judge(storage)
        for number in range(race.PROGRAM_COUNT):
            source = storage / f"{number}.cpp"
            source.write_text(race.program(number))
            for seed in race.SEEDS:
                with self.subTest(seed=seed, program=number):
                    site = Site()
                    submission = Submission(
                        1, f"p{seed}", "CPP17", source.read_text(), race.SECONDS, 65536, False, {}
                    )
                    Judge(site).begin_grading(submission, report=lambda _: None, blocking=True)
                    self.assertEqual(site.errors, [])
                    ours = race.trojkas_score(storage / f"p{seed}", source)
                    self.assertEqual(ours, round(sum(site.points), 6))
