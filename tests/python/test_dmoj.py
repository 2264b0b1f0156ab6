"""DMOJ's own judge grades the example submissions against the exported packages."""

import contextlib
import io
import itertools
import re
import shutil
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import yaml
from dmoj import contrib, executors, judgeenv
from dmoj.cli import LocalPacketManager
from dmoj.judge import Judge, Submission
from dmoj.result import Result
from product import TASKS, cpp_examples, export, subtask_scores, trojka


class Site(LocalPacketManager):
    """Keeps the points as DMOJ's site does: a batch earns its lowest case."""

    def __init__(self) -> None:
        self.points: list[float] = []
        self.verdicts: list[str] = []
        self.batch_start = 0
        self.errors: list[str] = []

    def test_case_status_packet(self, position: int, result: Result) -> None:
        self.points.append(result.points)
        self.verdicts.append(result.readable_codes()[0])

    def batch_begin_packet(self) -> None:
        self.batch_start = len(self.points)

    def batch_end_packet(self) -> None:
        self.points[self.batch_start :] = [min(self.points[self.batch_start :])]

    def compile_error_packet(self, log: str) -> None:
        self.errors.append(log)

    def internal_error_packet(self, message: str) -> None:
        self.errors.append(message)


def start_judge(storage: Path) -> None:
    settings = storage / "judge.yml"
    runtime = {"g++17": shutil.which("g++"), "python3": "/usr/bin/python3"}
    settings.write_text(yaml.dump({"problem_storage_globs": [f"{storage}/*"], "runtime": runtime}))
    arguments = ["dmoj-cli", "-c", str(settings), "--no-ansi", "-e", "CPP17,PY3"]
    with mock.patch.object(sys, "argv", arguments), contextlib.redirect_stdout(io.StringIO()):
        judgeenv.clear_problem_dirs_cache()
        judgeenv.load_env(cli=True)
        executors.load_executors()
        contrib.load_contrib_modules()


class Dmoj(unittest.TestCase):
    def grade(self, task: str, source: Path, steps: str, counts: list[int]) -> list[float]:
        """Gives the points of each subtask, under the limits that the export's steps ask for."""
        limits = re.search(r"time limit of (\d+) s and a memory limit of (\d+) KB", steps)
        assert limits
        site = Site()
        submission = Submission(
            1, task, "CPP17", source.read_text(), int(limits[1]), int(limits[2]), False, {}
        )
        Judge(site).begin_grading(submission, report=lambda _: None, blocking=True)
        self.assertEqual(site.errors, [])
        points = iter(site.points)
        return [round(sum(itertools.islice(points, count)), 6) for count in counts]

    def test_every_subtask_scores_as_in_trojka(self) -> None:
        storage = Path(self.enterContext(tempfile.TemporaryDirectory()))
        steps = {
            task: trojka("export", task, "--format", "dmoj", "-o", storage / task).decode()
            for task in TASKS
        }
        # Hop has its tests in an archive instead.
        export("hop", "dmoj", storage, "--zip", "--force")
        shutil.rmtree(storage / "hop/tests")
        start_judge(storage)
        for task in TASKS:
            # A subtask is one batch, but Vrtić's cases stand alone.
            counts = [1] * len(subtask_scores(task, "right.cpp"))
            if task == "vrtic":
                folders = sorted((storage / task / "tests").glob("[0-9]"))
                counts = [len(list(folder.glob("*.in"))) for folder in folders]
            for example in cpp_examples(task):
                with self.subTest(task=task, example=example.name):
                    scores = self.grade(task, example, steps[task], counts)
                    self.assertEqual(scores, subtask_scores(task, example.name))
            with self.subTest(task=task, example="the bundled solution"):
                scores = self.grade(task, storage / task / "solution.cpp", steps[task], counts)
                self.assertEqual(scores, subtask_scores(task, "right.cpp"))
