"""Calls an installed trojka, and keeps only those parts of a result that the manual promises."""

import csv
import json
import re
import shlex
from pathlib import Path
from typing import Any

from product import ROOT, run

COMPATIBILITY = ROOT / "tests/compatibility"

# Wording and measurements may change, so only the type of these values is kept.
FREE_VALUES = {"message", "reason", "cpu_seconds", "peak_mib", "runs"}
ASSUMABLE_KEYS = {"seconds", "memory_mib", "compare", "subtasks", "files"}
CSV_HEADINGS = {"student", "total", "id", "incomplete", "unused", "grade", "unused, of no student"}
CSV_HEADINGS |= {"vrtic", "tenis", "hop", "sums"}


def type_of(value: object) -> str:
    return "a number" if type(value) in (int, float) else f"a {type(value).__name__}"


def promised(value: object, free: set[str], key: str = "") -> object:
    """Gives a JSON value with a type in place of each part that may change."""
    if key in free:
        return type_of(value)
    if key == "assumed":
        return sorted(ASSUMABLE_KEYS.intersection(value))
    if key == "notes":
        # A later release may find more causes, and an object may gain keys.
        return {note["kind"]: promised(note, free) for note in value[:1]}
    if key == "solutions":
        return {each["path"]: promised(each, free | {"declared"}) for each in value}
    if isinstance(value, list) and key in ("samples", "tests"):
        # The manual does not say how tests are named or ordered.
        tests = sorted(value, key=lambda test: test["verdict"])
        return [promised(test, free | {"name"}) for test in tests]
    if isinstance(value, list):
        return [promised(item, free) for item in value]
    if isinstance(value, dict):
        return {name: promised(item, free, name) for name, item in value.items()}
    return value


def promised_csv(text: str, separator: str = ",", free: tuple[str, ...] = ()) -> dict[str, Any]:
    """Gives the rows of marks, as objects so that they may gain columns at the end."""
    lines = text.removeprefix("\ufeff").splitlines() or [""]
    headings, *rows = csv.reader(lines, delimiter=separator)

    def cell_of(heading: str, cell: str) -> object:
        if heading in free:
            return type_of(cell)
        return bool(cell) if heading.startswith("unused") else cell

    return {
        "byte order mark": text.startswith("\ufeff"),
        "headings": {at: name for at, name in enumerate(headings) if name in CSV_HEADINGS},
        "rows": [dict(enumerate(map(cell_of, headings, row))) for row in rows],
    }


def unpack(listing: Path, folder: Path) -> None:
    """Writes the files of a listing, in which each begins with a line "=== PATH"."""
    parts = re.split(r"^=== (.*)\n", listing.read_text(), flags=re.MULTILINE)
    for heading, text in zip(parts[1::2], parts[2::2], strict=True):
        name, _, original = heading.partition(" <<< ")
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text((folder / original).read_text() if original else text)


class Probe:
    """Runs commands in a folder that holds the given files, and collects facts about them."""

    def __init__(self, prefix: Path, folder: Path) -> None:
        self.prefix = prefix
        self.folder = folder
        self.facts: dict[str, Any] = {}
        for name in ("built-in", "tasks", "classes"):
            unpack(COMPATIBILITY / f"given/{name}.txt", folder)
        (folder / "written").mkdir()

    def command(self, line: str, *variables: str) -> list[str]:
        settings = ["-C", str(self.folder), f"XDG_CACHE_HOME={self.folder}/cache", *variables]
        return ["env", *settings, str(self.prefix / "bin/trojka"), *shlex.split(line)]

    def exit(self, line: str, *variables: str, feed: str = "") -> str:
        """Records the exit code of a call, and returns its standard output."""
        finished = run(*self.command(line, *variables), feed=feed.encode())
        self.facts[" ".join([*variables, line])] = {"exit": finished.returncode}
        return finished.stdout.decode()

    def text(self, line: str, feed: str = "") -> None:
        """Records the exit code and all of standard output."""
        printed = self.exit(line, feed=feed)
        self.facts[line]["output"] = printed

    def json(self, line: str, *free: str) -> dict[str, Any]:
        """Records the exit code and the JSON. The keys in `free` are recorded by type alone."""
        line += " --json"
        value = json.loads(self.exit(line) or "null")
        self.facts[line]["output"] = promised(value, FREE_VALUES.union(free))
        return value

    def files(self, folder: str, *patterns: str) -> None:
        """Records whether each pattern matches anything in the folder."""
        found = {pattern: any((self.folder / folder).glob(pattern)) for pattern in patterns}
        self.facts.setdefault(f"files in {folder}", {}).update(found)

    def read(self, name: str) -> str:
        """Gives a file's text, or nothing if the file is missing."""
        path = self.folder / name
        return path.read_text() if path.is_file() else ""
