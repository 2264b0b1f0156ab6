"""The server of `trojka serve`: what it stores, whom it lets in, and its limits."""

import contextlib
import gzip
import http.client
import json
import random
import resource
import select
import shutil
import signal
import socket
import sqlite3
import threading
import time
from pathlib import Path
from urllib.parse import urlsplit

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
    state_of,
)
from product import ROOT, run


def paths_of(server: Server) -> list[str]:
    return [urlsplit(link).path for link in [server.coach, *server.students]]


def sleeping(seconds: float, mark: object) -> str:
    return f"import time; time.sleep({seconds})  # {mark}\n{RIGHT}"


def descendants_of(parent: int) -> set[int]:
    found = set()
    for listing in Path(f"/proc/{parent}/task").glob("*/children"):
        with contextlib.suppress(OSError):
            for child in map(int, listing.read_text().split()):
                found |= {child} | descendants_of(child)
    return found


def is_alive(process: int) -> bool:
    try:
        return Path(f"/proc/{process}/stat").read_text().rsplit(")", 1)[1].split()[0] != "Z"
    except OSError:
        return False


class Marks(LessonTest):
    def test_the_best_submission_counts(self) -> None:
        server = self.serve()
        eleni = server.students[0]
        results = [result_of(eleni, post(eleni, text)[1]["id"]) for text in (WRONG, RIGHT, "(")]
        self.assertEqual([result["score"] for result in results], [50, 100, 0])
        self.assertEqual(results[0]["notes"][0]["line"], 2)
        self.assertEqual(results[2]["status"], "compile-error")
        self.assertEqual(marks_of(server), ["Ελένη,100,100,100,1,,", "Νίκος,0,missing,,2,,"])

    def test_a_fault_is_no_zero_and_is_judged_again(self) -> None:
        (self.folder / "echo/trojka.yaml").write_text("checker: {source: check.py}")
        (self.folder / "echo/check.py").write_text("1 / 0")
        server = self.serve()
        number = post(server.students[0], RIGHT)[1]["id"]
        self.assertIsNone(result_of(server.students[0], number)["score"])
        self.assertEqual(marks_of(server)[0], "Ελένη,0,ungraded,,1,yes,")
        server.kill()
        (self.folder / "echo/check.py").write_text("pass")
        server = self.serve()
        eventually(lambda: marks_of(server)[0] == "Ελένη,100,100,100,1,,")

    def test_a_roster_as_windows_saves_it(self) -> None:
        self.roster.write_bytes("\ufeffΝίκος \r\n\r\nΆννα\r\nΝίκος".encode())
        server = self.serve()
        self.assertEqual(server.names, ["Άννα", "Νίκος", "Νίκος"])
        self.assertEqual(fetch(f"{server.coach}/students", {"name": "Ζωή"})[0], 201)
        server.kill()
        self.assertEqual(self.serve().names, ["Άννα", "Ζωή", "Νίκος", "Νίκος"])
        for encoding in ("utf-16", "cp1253"):
            self.roster.write_text("Νίκος", encoding)
            self.assertIn(b"is not UTF-8", run(*self.command()).stderr)

    def test_a_roster_as_a_spreadsheet_saves_it(self) -> None:
        self.roster = self.folder / "class.csv"
        for number, (text, names) in enumerate(
            {
                "\ufeffΕπώνυμο;Όνομα;Όνομα πατέρα\r\nΚαρά;Άννα;Ίων\r\n;;\r\n": ["Καρά Άννα"],
                "Class B,,\nID,First name,Last name\n7,Ann,Lee\n": ["Ann Lee"],
                '"Καρά, Άννα"\nΜελάς\n': ["Καρά, Άννα", "Μελάς"],
                "Ονοματεπώνυμο\nΚαρά, Άννα\n": ["Καρά, Άννα"],
            }.items()
        ):
            self.roster.write_text(text)
            self.lesson = self.folder / str(number)
            self.assertEqual(self.serve().names, names)
        self.roster.write_text("Καρά;Άννα;a@example.org\n")
        self.assertIn(b"give it a header", run(*self.command()).stderr)

    def test_a_source_is_judged_as_its_file_would_be(self) -> None:
        (self.folder / "echo/trojka.yaml").write_text("compare: exact")
        link = self.serve().students[0]
        typed = "# coding: cp1253\nλ = input()\nprint(λ * len('ό'))\n"
        saved = "".join(chr(byte + 0xF700 * (byte > 127)) for byte in typed.encode("cp1253"))
        for source in (typed, saved):
            self.assertEqual(result_of(link, post(link, source)[1]["id"])["score"], 100)
        self.assertEqual(json.loads(fetch(f"{link}/view")[1])["opened"]["source"], saved)

    def test_a_new_submission_is_a_new_run(self) -> None:
        link = self.serve().students[0]
        source = "import time; exit(str(time.time_ns()))"
        first, second = (result_of(link, post(link, source)[1]["id"]) for _ in range(2))
        self.assertNotEqual(first["samples"][0]["message"], second["samples"][0]["message"])

    def test_a_pattern_reaches_the_student_and_the_coach(self) -> None:
        server = self.serve()
        link = server.students[0]
        notes = result_of(link, post(link, "\nprint(float(input()))")[1]["id"])["notes"]
        self.assertEqual([(note["kind"], note["line"]) for note in notes], [("pattern", 2)])
        self.assertNotIn("trojka.yaml", notes[0]["message"])
        self.assertIn("in another form", fetch(server.coach)[1])

    def test_a_student_reads_no_advice_for_the_coach(self) -> None:
        server = self.serve("--open-tests")
        link = server.students[0]
        shown = ""
        for source in ("print(open('in.txt').read())", WRONG):
            number = post(link, source)[1]["id"]
            shown += json.dumps(result_of(link, number))
            fetch(f"{link}/submissions/{number}/counterexample", {})
            eventually(lambda: not json.loads(fetch(f"{link}/view")[1])["busy"])
            shown += fetch(f"{link}/view")[1]
        self.assertRegex(shown, "(?s)Remove the files.*fails on this input")
        self.assertNotRegex(shown, "Assumed|trojka.yaml|--file-io|--test")
        self.assertIn("Assumed", fetch(f"{server.coach}/tasks/echo")[1])


class Storage(LessonTest):
    def test_a_clean_stop_leaves_everything_in_one_file(self) -> None:
        server = self.serve()
        result_of(server.students[0], post(server.students[0], RIGHT)[1]["id"])
        server.process.terminate()
        server.process.communicate()
        self.assertEqual(server.process.returncode, -signal.SIGTERM)
        self.assertEqual([path.name for path in self.lesson.iterdir()], ["lesson.sqlite"])
        self.assertEqual(marks_of(self.serve())[0], "Ελένη,100,100,100,1,,")

    def test_nothing_is_acknowledged_once_the_folder_is_deleted(self) -> None:
        server = self.serve()
        shutil.rmtree(self.lesson)
        self.assertEqual(post(server.students[0], RIGHT)[0], 507)

    def test_one_student_cannot_fill_the_lesson(self) -> None:
        eleni, nikos = self.serve().students
        large = RIGHT + "#" * 250_000
        statuses = [post(eleni, large)[0] for _ in range(36)]
        self.assertEqual(statuses, [202] * 33 + [429] * 3)
        self.assertEqual(post(nikos, large)[0], 202)

    def test_kills_under_load_lose_nothing_and_leave_no_process(self) -> None:
        self.roster.write_text("\n".join("abcdef"))
        chance = random.Random(1)
        acknowledged: list[tuple[str, int]] = []
        links = set()

        def keep_submitting(link: str, seed: int) -> None:
            with contextlib.suppress(OSError, http.client.HTTPException, ValueError):
                for count in range(3):
                    program = f"#include <iostream>\nint main() {{ /* {seed} */ int n; "
                    program += "std::cin >> n; std::cout << n; }"
                    is_cpp = count == 0 and seed % 8 == 0
                    status, answer = post(
                        link, *((program, "a.cpp") if is_cpp else (sleeping(0.01, seed % 9),))
                    )
                    if status == 202:
                        acknowledged.append((urlsplit(link).path, answer["id"]))
                    time.sleep(seed % 7 / 20)

        for _ in range(20):
            server = self.serve()
            links.add(tuple(paths_of(server)))
            threads = [
                threading.Thread(target=keep_submitting, args=(link, chance.randrange(10**6)))
                for link in server.students
            ]
            for thread in threads:
                thread.start()
            time.sleep(chance.uniform(0, 1.2))
            started = descendants_of(server.process.pid)
            server.kill()
            for thread in threads:
                thread.join()
            eventually(lambda started=started: not any(map(is_alive, started)), 3)

        self.assertEqual(len(links), 1)
        self.assertGreater(len(acknowledged), 100)
        server = self.serve()
        for path, number in acknowledged:
            self.assertEqual(result_of(server.url + path, number)["score"], 100)

    def test_a_full_disk_gives_an_error_and_no_acknowledgement(self) -> None:
        server = self.serve()
        link = server.students[0]
        limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (150_000, limits[1]))
        status, answer = post(link, RIGHT + "#" * 200_000)
        self.assertEqual(status, 507)
        self.assertIn("not stored", answer["message"])
        self.assertEqual(marks_of(server)[0], "Ελένη,0,missing,,1,,")
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
        self.assertEqual(result_of(link, post(link, RIGHT)[1]["id"])["score"], 100)

    def test_a_folder_and_a_port_have_one_server(self) -> None:
        server = self.serve()
        second = run(*self.command())
        self.assertEqual(second.returncode, 2)
        self.assertIn(b"already using", second.stderr)
        self.lesson = self.folder / "other"
        self.assertIn(
            b"cannot listen", run(*self.command("--port", urlsplit(server.url).port)).stderr
        )

    def test_leaves_a_folder_alone_that_is_no_lesson(self) -> None:
        self.lesson.mkdir()
        self.lesson.chmod(0o1777)
        for name in ("notes.txt", "lesson.sqlite"):
            (self.lesson / name).write_text("x" * 999)
            names = sorted(self.lesson.iterdir())
            self.assertEqual(run(*self.command()).returncode, 2)
            self.assertEqual(self.lesson.stat().st_mode & 0o7777, 0o1777)
            self.assertEqual(sorted(self.lesson.iterdir()), names)

    def test_refuses_a_newer_lesson_and_leaves_it_alone(self) -> None:
        shutil.copytree(ROOT / "tests/compatibility/lesson-1", self.lesson)
        file = self.lesson / "lesson.sqlite"
        with contextlib.closing(sqlite3.connect(file)) as database:
            database.execute("PRAGMA user_version = 3")
        for complaint, contents in (
            (b"version 3", file.read_bytes()),
            (b"not a database", b"x" * 999),
        ):
            file.write_bytes(contents)
            finished = run(*self.command())
            self.assertEqual(finished.returncode, 2)
            self.assertIn(complaint, finished.stderr)
            self.assertEqual(file.read_bytes(), contents)


class Guards(LessonTest):
    def test_nobody_sees_anothers_work(self) -> None:
        server = self.serve()
        eleni, nikos = server.students
        number = post(eleni, WRONG + "# HERS")[1]["id"]
        result_of(eleni, number)
        for link in (
            f"{nikos}/submissions/{number}",
            f"{nikos}/marks.csv",
            f"{nikos}/links",
            nikos.replace("/s/", "/c/"),
            nikos[:-1],
            server.coach[:-1] + "/marks.csv",
            f"{server.url}/assets/../lesson/lesson.sqlite",
        ):
            self.assertEqual(fetch(link)[0], 404, link)
        self.assertEqual(fetch(f"{nikos}/submissions/{number}/counterexample", {})[0], 404)
        self.assertEqual(fetch(f"{nikos}/students", {"name": "x"})[0], 404)
        self.assertEqual(post(nikos[:-1], RIGHT)[0], 404)
        for link in (server.url, nikos, f"{nikos}/view?open={number}"):
            self.assertNotRegex(fetch(link)[1], "HERS|Ελένη")

    def test_secrets_stay_secret(self) -> None:
        self.lesson.mkdir(0o755)
        server = self.serve()
        self.assertTrue(server.url.startswith("http://127.0.0.1:"))
        source = f"import os; print(os.path.exists({str(self.lesson)!r}) or input())"
        link = server.students[0]
        self.assertEqual(result_of(link, post(link, source)[1]["id"])["score"], 100)
        for path in (self.lesson, *self.lesson.iterdir()):
            self.assertEqual(path.stat().st_mode & 0o077, 0, path)
        for path in paths_of(server):
            self.assertRegex(path, r"^/[sc]/\w{26}$")
            self.assertNotIn(path[3:], self.errors())
            headers = fetch(server.url + path)[2]
            self.assertEqual(headers["Referrer-Policy"], "no-referrer")
            self.assertEqual(headers["Cache-Control"], "no-store")
            self.assertIn(
                "default-src 'none'; script-src 'self';", headers["Content-Security-Policy"]
            )

    def test_another_address_comes_with_a_warning(self) -> None:
        self.assertTrue(
            self.serve("--listen", "127.0.0.2").students[0].startswith("http://127.0.0.2:")
        )
        self.assertIn("plain HTTP", self.errors())

    def test_editorials_need_the_coachs_leave(self) -> None:
        for options in ([], ["--editorials"]):
            server = self.serve("--task", "hop", *options)
            page = fetch(server.students[0])[1]
            self.assertIn("<summary>Hint 1", page)
            self.assertEqual("<summary>The solution" in page, bool(options))
            server.kill()


class Limits(LessonTest):
    def connect(self, server: Server) -> socket.socket:
        return self.enterContext(
            socket.create_connection(("127.0.0.1", urlsplit(server.url).port), 30)
        )

    def test_bad_and_large_requests(self) -> None:
        server = self.serve()
        link = server.students[0]
        good = {"task": "echo", "filename": "a.py", "source": RIGHT}
        for status, body in [
            (400, b"{"),
            (400, b"[" * 500_000),
            (400, b'{"task": "\xff"}'),
            (400, {**good, "source": 7}),
            (400, {**good, "source": " \n"}),
            (400, {**good, "task": "/etc"}),
            (400, {**good, "filename": "a.exe"}),
            (413, {**good, "source": "#" * 300_000}),
            (413, b" " * 5_000_000),
        ]:
            answer = fetch(f"{link}/submissions", body)
            self.assertEqual(answer[0], status, str(body)[:50])
            self.assertTrue(json.loads(answer[1])["message"])
        packed = gzip.compress(json.dumps(good).encode())
        self.assertEqual(fetch(f"{link}/submissions", packed, Content_Encoding="gzip")[0], 400)
        self.assertEqual(fetch(link, Cookie="x" * 9_000)[0], 200)
        self.assertEqual(fetch(link, Cookie="x" * 20_000)[0], 400)
        self.assertEqual(fetch(link, Range="bytes=" + "0-," * 2000)[0], 200)
        self.assertEqual(fetch(f"{server.coach}/students", {"name": "x" * 201})[0], 400)

        connection = self.connect(server)
        head = f"POST {urlsplit(link).path}/submissions HTTP/1.1\r\nHost: a\r\n"
        head += "Transfer-Encoding: chunked\r\n\r\n"
        connection.sendall(head.encode() + b"ffffff\r\n" + b" " * 1_200_000)
        self.assertIn(b" 413 ", connection.recv(99))
        self.assertEqual(marks_of(server)[0], "Ελένη,0,missing,,1,,")

    def test_idle_connections_keep_nobody_out(self) -> None:
        server = self.serve()
        first = self.connect(server)
        self.assertEqual(fetch(server.students[0])[0], 200)
        last = [self.connect(server) for _ in range(300)][-1]
        self.assertEqual(fetch(server.students[0])[0], 200)
        self.assertIn(b" 429 ", first.recv(99))
        self.assertIn(b" 408 ", last.recv(99), "after ten seconds")

    def test_a_request_that_trickles_in_has_ten_seconds_in_all(self) -> None:
        connection = self.connect(self.serve())
        connection.sendall(b"GET / HTTP/1.1\r\nHost: a")
        for _ in range(30):
            if select.select([connection], [], [], 1.3)[0]:
                break
            connection.sendall(b"a")
        self.assertIn(b" 400 ", connection.recv(99))

    def test_whoever_submits_most_delays_only_themselves(self) -> None:
        eleni, nikos = self.serve("-j", "1").students
        answers = [post(eleni, sleeping(0.5, count)) for count in range(80)]
        self.assertEqual({status for status, _ in answers[:64]}, {202})
        self.assertEqual(answers[-1][0], 429)
        self.assertEqual(result_of(nikos, post(nikos, RIGHT)[1]["id"])["score"], 100)
        self.assertEqual(state_of(eleni, answers[40][1]["id"])["state"], "queued")

    def test_a_long_job_gives_up_its_place(self) -> None:
        eleni, nikos = self.serve("-j", "1", "--time-limit", "20").students
        slow = post(eleni, sleeping(60, ""))[1]["id"]
        eventually(lambda: state_of(eleni, slow)["state"] == "running")
        self.assertEqual(result_of(nikos, post(nikos, RIGHT)[1]["id"])["score"], 100)
        self.assertEqual(state_of(eleni, slow)["state"], "running")

    def test_a_search_that_gave_way_is_made_again(self) -> None:
        server = self.serve("-j", "1")
        eleni, nikos = server.students
        slip = post(eleni, "import time\ntime.sleep(.1)\nn = int(input())\nprint(n % 2)")[1]["id"]
        eventually(lambda: marks_of(server)[0].startswith("Ελένη,50,"))
        self.assertEqual(result_of(nikos, post(nikos, RIGHT)[1]["id"])["score"], 100)
        notes = result_of(eleni, slip)["notes"]
        self.assertEqual([(note["kind"], note["line"]) for note in notes], [("suspect", 4)])

    def test_load_makes_no_time_out(self) -> None:
        self.roster.write_text("\n".join("abcdefghijklmnopqrst"))
        links = self.serve("-j", "20", "--time-limit", "0.1").students
        busy = f"import time\nwhile time.process_time() < 0.2: pass\n{RIGHT}"
        numbers = [post(link, f"{busy}# {link[-4:]}")[1]["id"] for link in links]
        scores = [result_of(*pair)["score"] for pair in zip(links, numbers, strict=True)]
        self.assertEqual(set(scores), {100})
