"""A lesson through a term: tasks that change, deadlines, and the coach's last word."""

import contextlib
import io
import json
import random
import shutil
import sqlite3
import time
import unicodedata
import zipfile
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path
from typing import Any

from lesson import (
    RIGHT,
    WRONG,
    LessonTest,
    Server,
    eventually,
    fetch,
    marks_of,
    post,
    result_of,
    run_of,
    state_of,
)
from product import COMMAND, output_of, run, task_file


def in_hours(hours: float) -> str:
    return (datetime.now(timezone(timedelta(hours=-7))) + timedelta(hours=hours)).isoformat()


class TermTest(LessonTest):
    def submit(self, link: str, source: str = RIGHT, task: str = "echo") -> dict[str, Any]:
        number = post(link, source, task=task)[1]["id"]
        result_of(link, number)
        return state_of(link, number)

    def rule(self, server: Server, path: str, **body: object) -> None:
        status, text, _ = fetch(server.coach + path, body)
        self.assertEqual(status, 200, text)

    def expect_marks(self, server: Server, *starts: str) -> None:
        def is_so() -> bool:
            return all(map(str.startswith, marks_of(server), starts))

        with contextlib.suppress(AssertionError):
            eventually(is_so, 60)
        self.assertTrue(is_so(), marks_of(server))

    def another_task(self, name: str) -> Path:
        task = Path(shutil.copytree(self.folder / "echo", self.folder / name))
        (task / "3.in").write_text("3")
        (task / "3.out").write_text("3")
        return task

    def query(self, statement: str) -> list[Any]:
        with contextlib.closing(sqlite3.connect(self.lesson / "lesson.sqlite")) as database:
            return database.execute(statement).fetchall()

    def count_of_results(self) -> int:
        return self.query("SELECT count(*) FROM results")[0][0]


class Changes(TermTest):
    def test_marks_follow_a_task_that_changes_while_serving_or_between_starts(self) -> None:
        (self.folder / "echo/2.out").write_text("9")
        server = self.serve()
        self.assertEqual(self.submit(server.students[0])["result"]["score"], 50)
        (self.folder / "echo/2.out").write_text("2")
        self.expect_marks(server, "Ελένη,100,100,100,1,,")
        self.assertIn("Ελένη: from 50 to 100", fetch(server.coach)[1])
        self.assertRegex(fetch(f"{server.coach}/submissions/1")[1], "(?s)50 / 100.*100 / 100")

        server.kill()
        (self.folder / "echo/trojka.yaml").write_text("subtasks: [{points: 10, tests: ['*']}]")
        self.usual_tasks = []
        server = self.serve()
        self.assertRegex(marks_of(server)[0], "^Ελένη,(0,ungraded,,1,yes|10,10)")
        self.expect_marks(server, "Ελένη,10,10,10,1,,")

    def test_a_checker_a_comparison_and_a_limit_each_count_as_a_change(self) -> None:
        server = self.serve()
        self.submit(server.students[0], "print('', input())")
        settings = self.folder / "echo/trojka.yaml"
        (self.folder / "echo/check.py").write_text("pass")
        for text, points in {
            "compare: exact": 0,
            "checker: {source: check.py}": 100,
            "checker: {source: check.py}\nmemory_mib: 1": 0,
            "checker: {source: check.py}\nmemory_mib: 99": 100,
        }.items():
            settings.write_text(text)
            self.expect_marks(server, f"Ελένη,{points},{points},")
        (self.folder / "echo/check.py").write_text("exit(1)")
        self.expect_marks(server, "Ελένη,0,0,")

    def test_a_statement_is_no_change_but_the_coach_may_ask(self) -> None:
        self.lesson = self.folder / "echo/lesson"
        server = self.serve()
        self.submit(server.students[0])
        (self.folder / "echo/statement.md").write_text("Print the number.")
        eventually(lambda: "Print the number." in fetch(server.students[0])[1])
        self.assertEqual(self.query("SELECT revision FROM submissions"), [(0,)])
        self.rule(server, "/tasks/echo/rejudge")
        eventually(lambda: self.count_of_results() == 2)

    def test_a_task_that_is_gone_keeps_its_marks_and_one_that_moved_carries_on(self) -> None:
        server = self.serve()
        self.submit(server.students[0], WRONG)
        server.kill()
        moved = (self.folder / "echo").rename(self.folder / "elsewhere")
        self.usual_tasks = []
        server = self.serve()
        self.assertIn("is gone", self.errors())
        self.assertIn("50 / 100", fetch(f"{server.students[0]}/view")[1])
        self.assertEqual(fetch(f"{server.coach}/tasks/echo/rejudge", {})[0], 409)
        self.assertEqual(self.submit(server.students[1])["result"]["status"], "ungraded")
        self.expect_marks(server, "Ελένη,50,50,50,1,,", "Νίκος,0,ungraded,,2,yes,")
        server.kill()

        (moved / "trojka.yaml").write_text("name: echo")
        server = self.serve("--task", moved)
        self.expect_marks(server, "Ελένη,50,50,", "Νίκος,100,100,")
        server.kill()
        (moved / "trojka.yaml").write_text("name: repeat")
        self.expect_marks(self.serve("--task", moved), "Ελένη,50,50,50,1,,")
        self.assertEqual(
            self.query("SELECT DISTINCT task, revision FROM submissions"), [("repeat", 0)]
        )

    def test_another_task_of_the_same_name_is_refused(self) -> None:
        self.serve().kill()
        self.roster.write_text("Ζωή")
        finished = run(*self.command("--task", self.another_task("next/echo")))
        self.assertEqual(finished.returncode, 2)
        self.assertIn(b'"name:"', finished.stderr)
        self.assertEqual(len(self.query("SELECT * FROM students")), 2)

    def test_next_weeks_options_move_no_mark(self) -> None:
        server = self.serve("--memory-limit", "200")
        self.submit(server.students[0])
        server.kill()
        both = ("--task", self.folder / "echo", "--task", self.another_task("week2"))
        for _ in range(2):
            server = self.serve(*both, "--memory-limit", "1")
            self.assertEqual(self.submit(server.students[0], task="week2")["result"]["score"], 0)
            self.expect_marks(server, "Ελένη,100,100,0,")
            server.kill()
        self.assertIn("keep their own options: echo", self.errors())
        server = self.serve("--memory-limit", "2")
        self.expect_marks(server, "Ελένη,0,0,0,")
        self.rule(server, "/tasks/echo", options=False)
        self.expect_marks(server, "Ελένη,100,100,0,")

    def test_a_measured_limit_outlives_the_cache(self) -> None:
        task = self.folder / "timed"
        for path, text in {
            "problem.yaml": "name: Timed",
            "data/secret/1.in": "1\n",
            "data/secret/1.ans": "1\n",
            "submissions/accepted/a.py": RIGHT,
        }.items():
            (task / path).parent.mkdir(parents=True, exist_ok=True)
            (task / path).write_text(text)
        self.serve("--task", task).kill()
        measured = self.query("SELECT assumed_seconds, edition FROM tasks")
        shutil.rmtree(self.folder / "cache")
        slower = f"import time\nwhile time.process_time() < 1: pass\n{RIGHT}"
        (task / "submissions/accepted/a.py").write_text(slower)
        self.serve("--task", task)
        self.assertEqual(self.query("SELECT assumed_seconds, edition FROM tasks"), measured)
        self.assertGreater(measured[0][0], 0)

    def test_old_work_waits_behind_new_work(self) -> None:
        server = self.serve("-j", "1", "--time-limit", "20")
        eleni = server.students[0]
        self.submit(eleni, "import time; n = input(); time.sleep(50 * (n == '9')); print(n)")
        (self.folder / "echo/2.in").write_text("9")
        eventually(lambda: state_of(eleni, 1)["state"] == "running")
        self.assertIn("students pending: 1", fetch(server.coach)[1])
        self.assertEqual(self.submit(eleni)["result"]["score"], 50)
        self.assertEqual(state_of(eleni, 1)["state"], "running")

    def test_kills_during_a_rejudge_lose_nothing(self) -> None:
        chance = random.Random(2)
        server = self.serve()
        for link in server.students * 5:
            post(link, RIGHT)
        for points in range(1, 9):
            settings = f"subtasks: [{{points: {points}, tests: ['*']}}]"
            (self.folder / "echo/trojka.yaml").write_text(settings)
            time.sleep(chance.uniform(0, 2) * (points % 2))
            server.kill()
            server = self.serve()
            time.sleep(chance.uniform(0, 0.4))
            for line in marks_of(server):
                self.assertRegex(line, f",(0,ungraded,,.,yes|{points},{points},{points},.,),$")
        eventually(lambda: self.query("SELECT sum(is_done) FROM submissions") == [(10,)])
        self.assertEqual(self.query("SELECT points FROM submissions"), [(8,)] * 10)


class Terms(TermTest):
    def test_lateness_follows_the_deadline_as_it_now_stands(self) -> None:
        server = self.serve()
        eleni, nikos = server.students
        self.assertTrue(self.submit(eleni, WRONG)["counts"])
        self.rule(server, "/tasks/echo", closes=in_hours(0))
        late = self.submit(eleni)
        self.assertEqual((late["counts"], late["result"]["score"]), (False, 100))
        self.submit(nikos)
        self.expect_marks(server, "Ελένη,50,50,50,1,,", "Νίκος,0,missing,")
        self.rule(server, "/extensions", student=2, task="echo", closes=in_hours(1))
        self.expect_marks(server, "Ελένη,50,", "Νίκος,100,")
        self.rule(server, "/extensions", student=2, task="echo", closes=in_hours(-1))
        for closes, points in ((in_hours(1), 100), (in_hours(-1), 0), (None, 100)):
            self.rule(server, "/tasks/echo", closes=closes)
            self.expect_marks(server, f"Ελένη,{points},", f"Νίκος,{points},")

    def test_a_compile_error_and_a_run_cost_no_attempt(self) -> None:
        server = self.serve()
        eleni, nikos = server.students
        self.rule(server, "/tasks/echo", attempts=2)
        self.submit(eleni, "(")
        self.assertIn("accepted", run_of(eleni, RIGHT)["html"])
        self.assertIn("Attempts left: 2 of 2", fetch(eleni)[1])
        self.assertEqual([post(eleni, WRONG)[0] for _ in range(3)], [202, 202, 403])
        self.assertEqual(run_of(eleni, RIGHT, input="5")["output"], "5\n")
        self.assertEqual(post(nikos, RIGHT)[0], 202)
        self.rule(server, "/tasks/echo", attempts=None)
        self.assertEqual(post(eleni, RIGHT)[0], 202)

    def test_a_task_that_has_not_opened_shows_nothing(self) -> None:
        task = self.another_task("surprise")
        (task / "attachments").mkdir()
        (task / "attachments/a.txt").write_text("SURPRISE")
        (task / "statement.md").write_text("SURPRISE")
        server = self.serve()
        self.submit(server.students[0])
        server.kill()
        server = self.serve("--task", task, "--opens", in_hours(1))
        link = server.students[0]
        self.assertEqual(marks_of(server, "?out_of=20")[0], "Ελένη,100,100,missing,100,,1,,,20")
        body = {"task": "surprise", "filename": "a.py", "source": RIGHT, "input": ""}
        self.assertEqual(
            [fetch(link + path, body)[0] for path in ("/submissions", "/runs")], [403] * 2
        )

        self.rule(server, "/tasks/surprise", opens=None)
        paths = [path + "task=surprise" for path in ("?", "/view?", "/files/0?name=a.txt&")]
        paths.append(f"/submissions/{self.submit(link, task='surprise')['id']}")
        paths.append(f"/runs/{run_of(link, RIGHT, task='surprise')['id']}")
        self.assertEqual({fetch(link + path)[0] for path in paths}, {200})
        self.rule(server, "/tasks/surprise", opens=in_hours(1))
        self.assertEqual({fetch(link + path)[0] for path in paths}, {404})
        projector = f"{server.url}/p/{self.query('SELECT projector_key FROM lesson')[0][0]}"
        for address in (link, f"{link}/view?open=2", projector):
            self.assertIn("echo", page := fetch(address)[1])
            self.assertNotIn("surprise", page.lower())
        self.rule(server, "/tasks/echo", opens=in_hours(1))
        self.assertIn("No task is open yet", fetch(link)[1])

    def test_bad_terms_change_nothing(self) -> None:
        server = self.serve()
        before = self.query("SELECT * FROM tasks")
        for body in (
            {"closes": "2027-01-01T10:00:00"},
            {"closes": "2027-02-30T10:00:00Z"},
            {"closes": 5},
            {"close": in_hours(1)},
            {"opens": in_hours(2), "closes": datetime.now(UTC).isoformat()},
            {"open_tests": True, "attempts": 0},
            {"attempts": 1.5},
            {"open_tests": "yes"},
        ):
            self.assertEqual(fetch(f"{server.coach}/tasks/echo", body)[0], 400, body)
        self.assertEqual(fetch(f"{server.coach}/tasks/other", {})[0], 404)
        self.assertEqual(self.query("SELECT * FROM tasks"), before)

    def test_a_run_on_ones_own_input(self) -> None:
        for name in ("sample1.in", "sample1.out"):
            (self.folder / "echo" / name).unlink()
        server = self.serve()
        eleni, nikos = server.students
        done = run_of(
            eleni, "import sys; print(input() * 2); print('x', file=sys.stderr)", input="α\r\n"
        )
        self.assertEqual((done["output"], done["errors"], done["notes"]), ("αα\n", "x\n", []))
        self.assertEqual(fetch(f"{nikos}/runs/{done['id']}")[0], 404)
        crashed = run_of(eleni, WRONG, input="7")
        self.assertIn("IndexError", crashed["errors"])
        self.assertEqual(crashed["notes"][0]["line"], 2)
        self.assertIn("SyntaxError", run_of(eleni, "(", input="")["errors"])
        self.assertLess(len(run_of(eleni, "print('α' * 10**6)", input="")["output"]), 70_000)
        self.expect_marks(server, "Ελένη,0,missing,")


class LastWord(TermTest):
    def test_her_mark_stands_until_she_withdraws_it(self) -> None:
        server = self.serve()
        eleni = server.students[0]
        self.submit(eleni, WRONG)
        self.rule(server, "/marks", student="1", task="echo", points=72.5, comment="<b>Nearly")
        self.rule(server, "/marks", student=2, task="echo", points=5)
        self.submit(eleni)
        self.rule(server, "/tasks/echo/rejudge")
        eventually(lambda: self.count_of_results() == 4)
        self.expect_marks(server, "Ελένη,72.5,72.5,100,1,,", "Νίκος,5,5,,2,,")
        self.assertRegex(fetch(eleni)[1], "(?s)is 72.5 / 100.*own: 100.*&lt;b&gt;Nearly")
        self.assertNotIn("Nearly", fetch(server.students[1])[1])
        for wrong in (
            {"points": 101},
            {"points": -1},
            {"points": "7"},
            {"student": 3},
            {"task": "x"},
        ):
            body = {"student": 1, "task": "echo", "points": 1} | wrong
            self.assertEqual(fetch(f"{server.coach}/marks", body)[0], 400, wrong)
        self.rule(server, "/marks", student=1, task="echo", points=None)
        self.expect_marks(server, "Ελένη,100,")

    def test_renaming_removing_and_a_new_link(self) -> None:
        server = self.serve()
        eleni, nikos = server.students
        self.submit(nikos)
        self.rule(server, "/students/1", name="Έλενα")
        self.rule(server, "/students/2", removed=True)
        link = json.loads(fetch(f"{server.coach}/students/1/link", {})[1])["url"]
        self.assertEqual([fetch(one)[0] for one in (eleni, nikos, link)], [404, 404, 200])
        self.assertNotIn("Νίκος", fetch(f"{server.coach}/links")[1])
        server.kill()

        self.roster.write_text(unicodedata.normalize("NFD", "Ελένη\nΝίκος\n"))
        server = self.serve()
        self.assertEqual(server.names, ["Έλενα"])
        self.rule(server, "/students/2", removed=False, name="Έλενα")
        self.assertEqual(marks_of(server), ["Έλενα,0,missing,,1,,", "Έλενα,100,100,100,2,,"])

    def test_grade_reads_the_sources_and_gives_the_same_marks(self) -> None:
        self.roster.write_text("Ελένη\nΕλένη\nΝίκος\n")
        tasks = ("--task", self.folder / "echo", "--task", self.another_task("week2"))
        server = self.serve(*tasks)
        first, second, _ = server.students
        for link, source, task in (
            (first, RIGHT, "echo"),
            (first, WRONG, "echo"),
            (first, WRONG, "week2"),
            (second, RIGHT, "week2"),
        ):
            self.submit(link, source, task)
        packed = fetch(f"{server.coach}/submissions.zip")[1].encode(errors="surrogateescape")
        self.assertEqual(
            zipfile.ZipFile(io.BytesIO(packed)).read("Ελένη (1)/echo.py"), RIGHT.encode()
        )
        (self.folder / "class.zip").write_bytes(packed)
        graded = output_of(COMMAND, "grade", self.folder / "class.zip", *tasks, "--csv", "-")
        self.assertEqual(
            [line.split(",")[1:6] for line in graded.splitlines()[1:]],
            [line.split(",")[1:6] for line in marks_of(server)],
        )

    def test_only_she_is_told_who_copied(self) -> None:
        self.roster.write_text("\n".join("ABCD"))
        server = self.serve("--task", "hop")
        source = task_file("hop", "submissions/right.cpp").read_text()
        for link, text in zip(
            server.students[1:], (source, "int main() {}", "// Mine\n" + source), strict=True
        ):
            post(link, text, "a.cpp", "hop")
        self.assertRegex(
            json.loads(fetch(f"{server.coach}/similar")[1])["similar"], r"\bB\b.*\bD\b"
        )
        self.assertIn("// Mine", fetch(f"{server.coach}/tasks/hop/similar")[1])
        self.assertNotRegex(fetch(f"{server.students[1]}/view")[1], "alike|Mine")

    def test_each_of_her_requests_is_refused_to_anyone_else(self) -> None:
        server = self.serve()
        self.submit(server.students[1])
        place = {"student": 1, "task": "echo"}
        key = self.query("SELECT projector_key FROM lesson")[0][0]
        eleni = server.students[0]
        strangers = (
            eleni,
            eleni.replace("/s/", "/c/"),
            f"{server.url}/p/{key}",
            f"{server.url}/c/{key}",
        )
        for path, body in (
            *((path, None) for path in ("/similar", "/links", "/marks.csv", "/submissions.zip")),
            *((f"/tasks/echo{page}", None) for page in ("", "/view", "/similar")),
            ("/submissions/1", None),
            ("/students/2", None),
            ("/students/2?task=echo", None),
            ("/students", {"name": "x"}),
            ("/students/2", {"name": "x"}),
            ("/students/2/link", {}),
            ("/tasks/echo", {"open_tests": True}),
            ("/tasks/echo/rejudge", {}),
            ("/marks", {**place, "points": 100}),
            ("/extensions", {**place, "closes": in_hours(1)}),
        ):
            self.assertEqual({fetch(link + path, body)[0] for link in strangers}, {404}, path)
            self.assertIn(fetch(server.coach + path, body)[0], (200, 201), path)
        self.assertNotIn("overview", fetch(f"{eleni}/view")[1])
        shown = fetch(f"{server.url}/p/{key}")[1]
        self.assertIn("In the class: 3", shown)
        self.assertNotRegex(shown, "Ελένη|/[sc]/|input")
