"""Starts `trojka serve` on loopback, and talks to it."""

import json
import os
import socket
import subprocess
import tempfile
import time
import unittest
import urllib.error
import urllib.request
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from product import COMMAND

Value = TypeVar("Value")
RIGHT = "print(input())\n"
WRONG = "number = int(input())\nprint([0, 1][number])\n"
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def eventually(probe: Callable[[], Value], seconds: float = 120) -> Value:
    deadline = time.monotonic() + seconds
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise AssertionError("it never came to pass")
        time.sleep(0.05)
    return value


def fetch(url: str, body: object = None, **headers: str) -> tuple[int, str, Any]:
    """Gives the status, the text and the headers. A request with a body is a POST."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    request = urllib.request.Request(
        url, data, {name.replace("_", "-"): value for name, value in headers.items()}
    )
    try:
        response = OPENER.open(request, timeout=60)
    except urllib.error.HTTPError as refusal:
        response = refusal
    with response:
        return response.status, response.read().decode(errors="surrogateescape"), response.headers


def post(link: str, source: str, filename: str = "a.py", task: str = "echo") -> tuple[int, Any]:
    body = {"task": task, "filename": filename, "source": source}
    status, text, _ = fetch(f"{link}/submissions", body)
    return status, json.loads(text)


def state_of(link: str, number: int) -> dict[str, Any]:
    return json.loads(fetch(f"{link}/submissions/{number}")[1])


def result_of(link: str, number: int) -> dict[str, Any]:
    return eventually(lambda: state_of(link, number).get("result"))


def run_of(link: str, source: str, filename: str = "a.py", **more: str) -> dict[str, Any]:
    body = {"task": "echo", "filename": filename, "source": source, **more}
    address = f"{link}/runs/{json.loads(fetch(f'{link}/runs', body)[1])['id']}"
    eventually(lambda: json.loads(fetch(address)[1])["state"] == "done")
    return json.loads(fetch(address)[1])


def marks_of(server: "Server", query: str = "") -> list[str]:
    return fetch(f"{server.coach}/marks.csv{query}")[1].splitlines()[1:]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    def __init__(self, process: "subprocess.Popen[bytes]", links: dict[str, Any]) -> None:
        self.process = process
        self.url: str = links["url"]
        self.coach: str = links["coach_url"]
        self.names: list[str] = [student["name"] for student in links["students"]]
        self.students: list[str] = [student["url"] for student in links["students"]]

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()


class LessonTest(unittest.TestCase):
    """Has a folder with the task "echo", which is to print the number that is given."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "echo").mkdir()
        for name, number in {"sample1": "0", "1": "1", "2": "2"}.items():
            for ending in ("in", "out"):
                (self.folder / "echo" / f"{name}.{ending}").write_text(number)
        self.usual_tasks: list[object] = ["--task", self.folder / "echo"]
        self.lesson = self.folder / "lesson"
        self.roster = self.folder / "names.txt"
        self.roster.write_text("Ελένη\nΝίκος\n")
        self.environment = dict(os.environ, XDG_CACHE_HOME=str(self.folder / "cache"))
        (self.folder / "errors").touch()

    def tearDown(self) -> None:
        # A sanitizer reports on standard error, and the thread sanitizer lets the server go on.
        self.assertNotRegex(self.errors(), "Sanitizer|runtime error:", self.errors())

    def command(self, *options: object) -> list[str]:
        words = [COMMAND, "serve", self.lesson, "--roster", self.roster, "--json", *options]
        if "--task" not in options:
            words += self.usual_tasks
        if "--port" not in options:
            words += ["--port", "0"]
        return [str(word) for word in words]

    def serve(self, *options: object, under: Sequence[str] = ()) -> Server:
        with (self.folder / "errors").open("ab") as errors:
            process = subprocess.Popen(
                [*under, *self.command(*options)],
                stdout=subprocess.PIPE,
                stderr=errors,
                env=self.environment,
            )
        self.addCleanup(lambda: process.poll() is None and (process.kill(), process.communicate()))
        assert process.stdout
        line = process.stdout.readline()
        self.assertTrue(line, self.errors())
        return Server(process, json.loads(line))

    def errors(self) -> str:
        return (self.folder / "errors").read_text()
