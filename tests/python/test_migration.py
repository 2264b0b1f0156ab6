"""Opens lessons of version 1, as 880246f stored them."""

import contextlib
import json
import shutil
import sqlite3
import subprocess
import time
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from contract_probe import promised_csv
from lesson import LessonTest, Server, eventually, fetch, marks_of, result_of
from product import ROOT

STORED = ROOT / "tests/compatibility/lesson-1-own-task"
EXPECTED = json.loads((STORED / "expected.json").read_text())
STUDENTS = "SELECT id, name, secret FROM students"
MARKS = "SELECT id, student, task, filename, received, status, points, subtasks FROM submissions"


def rows(file: Path, statement: str) -> list[Any]:
    with contextlib.closing(sqlite3.connect(file)) as database, database:
        return database.execute(statement).fetchall()


def contents(file: Path) -> list[list[Any]]:
    """Gives the secrets, students, marks, sources and reports of a lesson of either version."""
    if rows(file, "PRAGMA user_version") == [(1,)]:
        sources = "SELECT submission, text FROM texts WHERE kind = 'source'"
        reports = "SELECT * FROM texts WHERE kind IN ('report', 'counterexample')"
    else:
        sources, reports = "SELECT * FROM sources", "SELECT * FROM reports_of_version_1"
    statements = ("SELECT coach_secret FROM lesson", STUDENTS, MARKS, sources, reports)
    return [sorted(rows(file, statement), key=str) for statement in statements]


def totals_of(server: Server) -> list[str]:
    return [",".join(line.split(",")[:2]) for line in marks_of(server)]


class Migration(LessonTest):
    def setUp(self) -> None:
        super().setUp()
        self.lesson.mkdir()
        self.file = Path(shutil.copy(STORED / "lesson.sqlite", self.lesson))
        self.roster.write_text("Ζωή Γάμα\n")

    def link(self, server: Server, submission: dict[str, Any]) -> str:
        return f"{server.url}/s/{EXPECTED['students'][submission['student'] - 1]['secret']}"

    def test_loses_nothing_and_keeps_a_copy(self) -> None:
        before = contents(self.file)
        server = self.serve()
        self.assertEqual(urlsplit(server.coach).path, "/c/" + EXPECTED["coach_secret"])
        self.assertIn("test keeps its marks", self.errors())
        self.assertEqual(rows(self.file, "PRAGMA user_version"), [(2,)])
        self.assertEqual(contents(self.file), before)
        copy = self.lesson / "lesson-version-1.sqlite"
        self.assertEqual((rows(copy, "PRAGMA user_version"), contents(copy)), ([(1,)], before))

    def test_only_the_coach_reads_the_old_words(self) -> None:
        server = self.serve()
        for submission in EXPECTED["submissions"][:-1]:
            result = result_of(self.link(server, submission), submission["id"])
            self.assertEqual(result["score"], submission["score"])
            self.assertNotRegex(json.dumps(result), "|".join(EXPECTED["hidden_numbers"]))
        for language in ("en", "el"):
            page = fetch(f"{server.coach}/submissions/2?lang={language}")[1]
            self.assertIn("7500000005", page)

    def test_marks_attach_to_the_task_of_the_old_name_and_are_judged_again(self) -> None:
        task = Path(shutil.copytree(STORED / "sums", self.folder / "sums"))
        (task / "trojka.yaml").write_text("subtasks: [{points: 8, tests: [test*]}]")
        self.usual_tasks = []
        self.serve().kill()
        server = self.serve("--task", task, "--task", "hop")
        for submission in EXPECTED["submissions"]:
            link = self.link(server, submission)
            result_of(link, submission["id"])
            view = fetch(f"{link}/view?open={submission['id']}")[1]
            self.assertNotRegex(view, "|".join(EXPECTED["hidden_numbers"]))
        self.assertEqual(
            totals_of(server),
            ["Ελένη Άλφα,8", "Ζωή Γάμα,0", "Νίκος Βήτα,8", "Νίκος Βήτα,0"],
        )
        record = rows(self.file, "SELECT result FROM results WHERE submission = 3 ORDER BY id")
        self.assertEqual([json.loads(text)["judgement"]["points"] for (text,) in record], [100, 8])

        server.kill()
        self.assertEqual(self.serve("--task", task).names, server.names)
        self.assertEqual(rows(self.file, "SELECT id FROM submissions WHERE NOT is_done"), [])

    def test_the_same_task_gives_the_same_marks(self) -> None:
        server = self.serve("--task", STORED / "sums", "--task", "hop")
        for submission in EXPECTED["submissions"]:
            result_of(self.link(server, submission), submission["id"])
        self.assertEqual(
            promised_csv(fetch(f"{server.coach}/marks.csv")[1], free=("id",)),
            promised_csv(
                EXPECTED["marks.csv after a restart"].replace("test", "sums"), free=("id",)
            ),
        )

    def test_a_lesson_on_a_built_in_task_carries_on(self) -> None:
        shutil.copy(ROOT / "tests/compatibility/lesson-1/lesson.sqlite", self.lesson)
        self.roster.write_text("Ελένη\n")
        self.usual_tasks = []
        server = self.serve()
        eleni, nikos = server.students
        self.assertEqual(result_of(eleni, 1)["notes"][0]["kind"], "crash")
        self.assertIn("IndexError", fetch(f"{server.coach}/submissions/1")[1])
        self.assertEqual(result_of(nikos, 3)["score"], 110, "it was left waiting")
        eventually(lambda: not rows(self.file, "SELECT id FROM submissions WHERE NOT is_done"))
        self.assertEqual(totals_of(server), ["Ελένη,77", "Νίκος,110"])

    def test_a_killed_migration_loses_nothing(self) -> None:
        # So many submissions keep the migration going for long enough to be killed in each stage.
        numbers = "WITH RECURSIVE n(k) AS (SELECT 1 UNION ALL SELECT k + 1 FROM n WHERE k < 200)"
        rows(
            self.file,
            f"{numbers} INSERT INTO submissions SELECT id + 8 * k, student, task, filename,"
            " is_trial, received, is_done, status, points, subtasks, cause, cause_test"
            " FROM submissions, n",
        )
        rows(
            self.file,
            f"{numbers} INSERT INTO texts SELECT submission + 8 * k, kind, language, text"
            " FROM texts, n",
        )
        before = contents(self.file)
        log = self.lesson / "lesson.sqlite-wal"
        stages = {
            "copying": lambda: any(self.lesson.glob("*.draft")),
            "copied": (self.lesson / "lesson-version-1.sqlite").exists,
            "writing": lambda: log.exists() and log.stat().st_size > 1 << 20,
        }
        versions = set()
        for stage, is_reached in stages.items():
            with subprocess.Popen(
                self.command(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=self.environment,
            ) as process:
                deadline = time.monotonic() + 20
                while not is_reached() and time.monotonic() < deadline:
                    time.sleep(0.001)
                process.kill()
            self.assertEqual(contents(self.file), before, stage)
            versions.add(rows(self.file, "PRAGMA user_version")[0][0])
        self.assertIn(1, versions, "no kill came before the end")
        self.serve()
        self.assertEqual(rows(self.file, "PRAGMA user_version"), [(2,)])
        self.assertEqual(contents(self.file), before)
        self.assertEqual(contents(self.lesson / "lesson-version-1.sqlite"), before)
