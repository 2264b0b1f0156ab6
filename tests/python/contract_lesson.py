"""Observes what the manual promises of `serve`, with servers of its own on loopback."""

import contextlib
import json
import signal
import sqlite3
import subprocess
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from contract_probe import FREE_VALUES, Probe, promised, promised_csv
from lesson import Server, eventually, fetch, post, state_of

LINKS = {"url", "coach_url"}


@contextlib.contextmanager
def serving(probe: Probe, arguments: str) -> Iterator[Server]:
    """Starts a server, records the line that it prints, and stops it as Ctrl-C does."""
    line = f"serve {arguments} --port 0 --json"
    # A shell makes its background jobs ignore Ctrl-C, and their children inherit that.
    command = ["env", "--default-signal=INT", *probe.command(line)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            links = json.loads(process.stdout.readline())
            # The manual does not name the single student of a lesson with no roster.
            probe.facts[line] = promised(links, LINKS if "--roster" in line else LINKS | {"name"})
            probe.facts[line]["host"] = urlsplit(links["url"]).hostname
            yield Server(process, links)
            process.send_signal(signal.SIGINT)
            process.wait(30)
        finally:
            process.kill()


def request(probe: Probe, name: str, url: str, body: object = None, **headers: str) -> None:
    status, text, answer_headers = fetch(url, body, **headers)
    fact = {"status": status, "type": answer_headers.get_content_type()}
    if fact["type"] == "application/json":
        fact["body"] = promised(json.loads(text), FREE_VALUES)
    probe.facts[f"request: {name}"] = fact


def submit(probe: Probe, link: str, filename: str, task: str, *free: str) -> int:
    """Records the answer to a submission, and its result once it is done."""
    status, answer = post(link, probe.read(filename), filename, task)
    eventually(lambda: state_of(link, answer["id"])["state"] == "done")
    result = state_of(link, answer["id"])["result"]
    probe.facts[f"request: submit {filename} for {task}"] = {
        "status": status,
        "body": promised(answer, {"id"}),
        "result": promised(result, FREE_VALUES.union(free)),
    }
    return answer["id"]


def marks_of(server: Server) -> dict[str, Any]:
    return promised_csv(fetch(f"{server.coach}/marks.csv")[1], free=("id",))


def requests(probe: Probe, server: Server) -> None:
    eleni, nikos = server.students
    first = submit(probe, eleni, "right.py", "sums")
    submit(probe, eleni, "crash.py", "sums", "samples", "subtasks")
    submit(probe, nikos, "small.py", "sums", "samples", "subtasks")
    submit(probe, nikos, "hop.c", "hop", "samples", "tests")
    submit(probe, eleni, "broken.c", "hop", "samples", "subtasks", "notes")
    request(probe, "a student's page", eleni)
    request(probe, "the coach's page", server.coach)
    request(probe, "the marks", f"{server.coach}/marks.csv")
    request(probe, "a wrong secret", eleni[:-4] + ("aaaa" if eleni[-4:] != "aaaa" else "bbbb"))
    request(probe, "long headers", eleni, X_Padding="x" * (17 << 10))
    source = {"task": "sums", "filename": "long.py", "source": "#" * (257 << 10)}
    request(probe, "a long source", f"{eleni}/submissions", source)
    probe.facts["another's submission is refused"] = fetch(f"{nikos}/submissions/{first}")[0] >= 400
    pages = [fetch(f"{eleni}/submissions/{first}{query}")[1] for query in ("", "?lang=el")]
    probe.facts["?lang=el changes the words"] = pages[0] != pages[1]


def holding_a_lesson(probe: Probe) -> None:
    (probe.folder / "names.txt").write_text("Ελένη\nΝίκος\n")
    (probe.folder / "latecomer.txt").write_text("Ωρίων\n")
    lesson = "monday --task sums --task hop"
    with serving(probe, f"{lesson} --roster names.txt") as first:
        requests(probe, first)
        probe.facts["marks.csv of serve"] = marks_of(first)

    limits = "--time-limit 1 --memory-limit 64 --jobs 1 --std c++17 --file-io"
    options = f"--roster latecomer.txt --listen 127.0.0.1 --editorials --lang en {limits}"
    with serving(probe, f"{lesson} {options}") as second:
        submit(probe, second.students[-1], "files.py", "sums", "samples", "subtasks")
        # New limits have the earlier submissions judged again.
        eventually(lambda: "ungraded" not in json.dumps(marks_of(second)["rows"]))
        probe.facts["marks.csv after a restart"] = marks_of(second)
    before, after = (
        [urlsplit(link).path for link in [server.coach, *server.students[:2]]]
        for server in (first, second)
    )
    probe.facts["a restart keeps the links"] = before == after

    folder = probe.folder / "monday"
    with contextlib.closing(sqlite3.connect(folder / "lesson.sqlite")) as database:
        probe.facts["a lesson's folder"] = {
            "application_id": database.execute("PRAGMA application_id").fetchone()[0],
            "is its owner's alone": folder.stat().st_mode & 0o077 == 0,
        }


def with_no_roster(probe: Probe) -> None:
    with serving(probe, "tuesday") as server:
        probe.facts["marks.csv of the default tasks"] = {"headings": marks_of(server)["headings"]}


OBSERVERS = [holding_a_lesson, with_no_roster]
