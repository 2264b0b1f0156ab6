"""problemtools verifies the exported packages, and scores their example submissions."""

import os
import re
import tempfile
import unittest
from pathlib import Path

from product import TASKS, TOO_LONG, cpp_examples, export, run, subtask_scores

PARTS = ["config", "data", "graders", "validators", "submissions"]
if os.environ.get("TROJKA_STATEMENTS"):
    PARTS.append("statement")


def group_scores(report: str) -> dict[str, list[float]]:
    """Reads the table of results, whose columns are the samples and then the subtasks."""
    _header, *rows = report.split("Submission results:\n")[1].splitlines()[:-1]
    scores = {}
    for row in rows:
        name, _samples, *groups, _points, _time = row.split()
        found = [re.match(r"AC\((.+)\)", group) for group in groups]
        scores[name] = [float(match[1]) if match else 0 for match in found]
    return scores


class Kattis(unittest.TestCase):
    def verified(self, task: str, judge: str) -> str:
        package = export(task, judge, Path(self.enterContext(tempfile.TemporaryDirectory())))
        for slow in package.glob(f"submissions/*/{TOO_LONG}"):
            slow.unlink()
        seconds = (package / ".timelimit").read_text().strip()
        finished = run("verifyproblem", package, "-t", seconds, "-j", 2, "-p", *PARTS)
        report = finished.stdout.decode()
        # These warnings are about the machine, and say nothing of the package.
        about_limits = len(re.findall(r"WARNING (Hard \w+ rlimit|Fixed time limit)", report))
        self.assertIn(f" 0 errors, {about_limits} warning", report, finished.stderr)
        return report

    def test_verifyproblem_has_no_complaint_and_scores_as_trojka_does(self) -> None:
        for task in TASKS:
            with self.subTest(task=task):
                scores = group_scores(self.verified(task, "kattis"))
                for example in cpp_examples(task):
                    self.assertEqual(scores[example.name], subtask_scores(task, example.name))

    def test_the_variant_for_domjudge_fails_a_partial_result(self) -> None:
        self.assertRegex(self.verified("hop", "domjudge"), r"base_five\.cpp.* OK: WA")
