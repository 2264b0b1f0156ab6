"""The real oj runs the step that the testlib export prints for it."""

import json
import tempfile
import time
import unittest
from pathlib import Path

from product import TASKS, run, task_file, trojka

WRONG = {"vrtic": "no_zigzag.cpp", "tenis": "wins_only.cpp", "hop": "base_five.cpp"}


class Oj(unittest.TestCase):
    def test_the_printed_step_passes_only_a_right_program(self) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        # A fresh entry in oj's cache is the only way to switch off its check for updates.
        seen = {"time": int(time.time()), "version": "0.0.0"}
        cache = folder / "online-judge-tools/pypi.json"
        cache.parent.mkdir()
        cache.write_text(json.dumps({"online-judge-tools": seen, "online-judge-api-client": seen}))
        settings = (f"XDG_CACHE_HOME={folder}", f"XDG_DATA_HOME={folder}")

        for task in TASKS:
            package = folder / task
            steps = trojka("export", task, "--format", "testlib", "-o", package).decode()
            (step,) = [line for line in steps.splitlines() if "with oj" in line]
            build, test = (part.split() for part in step.split("folder: ")[1].split(" && "))
            self.assertEqual(run("env", "-C", package, *build).returncode, 0)
            count = len(list(package.glob("test/*.in")))
            for example, code in (("right.cpp", 0), (WRONG[task], 1)):
                source = task_file(task, f"submissions/{example}")
                run("g++", "-O2", source, "-o", package / "PROGRAM")
                finished = run("env", "-C", package, *settings, *test)
                self.assertEqual(finished.returncode, code, finished.stdout[-2000:])
                self.assertIn(f" {count} cases", finished.stdout.decode(errors="replace"))
