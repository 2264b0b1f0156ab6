"""Observes what the manual promises of a coach's own tasks, and of grading a class on one."""

import csv
import shutil
import zipfile

from contract_probe import Probe, promised_csv

BARE_LAYOUTS = ("greek", "coci", "usaco", "numbered", "apart", "grouped")
PACKAGES = ("dmoj", "cms", "kattis", "polygon")


def score(probe: Probe, arguments: str) -> None:
    """Records only the total, because the manual does not say how every task is split up."""
    probe.json(f"judge {arguments} --no-diagnosis", "samples", "subtasks")


def grade(probe: Probe, arguments: str, *free: str) -> None:
    """Records the JSON, less the keys that the manual promises only in other cases."""
    probe.json(f"grade {arguments}", "samples", "subtasks", *free)
    for student in probe.facts[f"grade {arguments} --json"]["output"]["students"]:
        for result in student["tasks"].values():
            if not result.get("notes"):
                result.pop("notes", None)
            if result["score"] is None:
                for key in ("path", "samples", "subtasks"):
                    result.pop(key, None)


def settings(probe: Probe) -> None:
    """Between them, these tasks have every key and value of trojka.yaml."""
    probe.json("info sums")
    probe.json("selftest sums")
    probe.facts["the statement of sums"] = "Add two numbers." in probe.exit("statement sums")
    probe.json("validate sums small.in", "subtasks")
    probe.json("validate sums junk", "subtasks")
    probe.json("check sums large.in large.out")
    probe.json("check sums large.in small.out")
    probe.exit("explain sums large.in small.out")
    probe.json("stress sums small.py --no-diagnosis", "input", "output", "test")
    for arguments in (
        "with-files files.py",
        "patterns small.py",
        "lines echo.py",
        "tolerance near.py",
        "tolerance small.py",
        "testlib-checker small.py",
        "kattis-checker small.py",
        "kattis-checker near.py",
        "cms-checker small.py",
    ):
        score(probe, arguments)
    probe.exit("judge faulty-checker right.py")
    probe.exit("info misspelt")


def judging(probe: Probe) -> None:
    whole = probe.json("judge sums small.py --all-tests --no-diagnosis")
    probe.json("judge sums crash.py")
    probe.json("judge sums right.py --samples")
    name = whole["subtasks"][0]["tests"][0]["name"]
    probe.json(f"judge sums right.py --test {name}")
    probe.json(f"judge sums right.py --test 2/{name}")
    score(probe, "sums near.py")
    score(probe, "sums files.py --file-io")
    score(probe, "sums macros.cpp --std c++17")


def layouts(probe: Probe) -> None:
    for task in BARE_LAYOUTS:
        probe.json(f"info {task}", "name", "title", "subtasks")
        score(probe, f"{task} small.py")
    for task in PACKAGES:
        probe.json(f"info {task}", "title")
        score(probe, f"{task} small.py")
    shutil.make_archive(str(probe.folder / "cms"), "zip", probe.folder, "cms")
    score(probe, "cms.zip small.py")
    score(probe, "legacy right.py")
    score(probe, "legacy small.py")
    for task in ("kattis", "legacy", "polygon"):
        probe.json(f"selftest {task}")


def grading(probe: Probe) -> None:
    def marks(arguments: str, separator: str = ",") -> None:
        line = f"grade {arguments} --csv -"
        printed = probe.exit(line)
        probe.facts[line] |= promised_csv(printed, separator)

    for layout in ("canvas", "forms", "eclass", "files", "files --layout files"):
        marks(f"{layout} --task sums")
    marks("folders --layout folders")
    marks("folders --task sums --task hop --out-of 7")
    marks("folders --task sums --task hop --out-of 7 --lang el", ";")
    marks("unclear --task sums")
    marks("unclear --task sums --pick best --fresh --all-tests --jobs 1")
    grade(probe, "folders --task sums --task hop")
    grade(probe, "unclear --task sums", "path")
    grade(probe, "crashing --task sums --html written/marks.html")


def giving_marks_back(probe: Probe) -> None:
    shutil.make_archive(str(probe.folder / "download"), "zip", probe.folder / "moodle")
    download = "download.zip --task sums --no-diagnosis"
    outputs = "--csv written/marks.csv --feedback written/pages --worksheet sheet.csv filled.csv"
    grade(probe, f"{download} --out-of 20 {outputs}")
    probe.facts["marks.csv of grade"] = promised_csv(probe.read("written/marks.csv"))
    header, *rows = csv.reader(probe.read("filled.csv").splitlines())
    # The manual does not say how many decimals a grade has.
    filled = [[*row[:3], row[3] and float(row[3]), *row[4:]] for row in rows]
    probe.facts["the filled worksheet"] = [header, *filled]
    probe.exit(f"grade {download} --feedback written/pages.zip")
    with zipfile.ZipFile(probe.folder / "written/pages.zip") as archive:
        probe.facts["pages of feedback"] = {
            "in a zip": sum(name.endswith(".html") for name in archive.namelist()),
            "in a folder": len(list(probe.folder.glob("written/pages/**/*.html"))),
        }
    probe.files("written", "marks.html")


OBSERVERS = [settings, judging, layouts, grading, giving_marks_back]
