"""Tests what a user gets from installing the build of ./run."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from contract import breaks, contract_of
from lesson import post, result_of
from product import ROOT, output_of, run, task_file

WORK = Path(tempfile.mkdtemp(prefix="trojka-install-"))
PREFIX = WORK / "prefix"
EXAMPLE_OUTPUT = (
    "1 2 0\n2 0 1\n0.5: the matches are right and the wins are not: "
    "the number of wins of player 1 is 2, but the output says 1\n"
)


def setUpModule() -> None:
    unittest.addModuleCleanup(shutil.rmtree, WORK)
    os.environ["XDG_CACHE_HOME"] = str(WORK / "cache")
    build = ROOT / "build/release"
    output_of("cmake", "--install", build, "--prefix", PREFIX)
    output_of("cpack", "--config", build / "CPackConfig.cmake", "-B", WORK)


def example_output(source: Path, *options: str) -> str:
    build = Path(tempfile.mkdtemp(prefix="a build", dir=WORK))
    output_of("cmake", "-G", "Ninja", "-S", source, "-B", build, *options)
    output_of("cmake", "--build", build, "--parallel", os.cpu_count())
    unwanted = {"trojka", "trojka_tests", "trojka_benchmark", "CPackConfig.cmake"}
    if any(path.is_file() and path.name in unwanted for path in build.rglob("*")):
        raise AssertionError("more than the library was built")
    return output_of(build / "score_tenis")


class Installed(unittest.TestCase):
    def assert_works(self, command: Path) -> None:
        self.assertEqual(output_of(command, "solve", "vrtic", feed="2 2 1 5 9"), "4\n5 9\n")
        right = task_file("hop", "submissions/right.cpp")
        self.assertIn("110 / 110", output_of(command, "judge", "hop", right))
        package = Path(tempfile.mkdtemp(dir=WORK))
        output_of(command, "export", "hop", "--format", "dmoj", "-o", package)
        self.assertIn("run_dmoj_checker", (package / "checker.cpp").read_text())

        download = package / "download.zip"
        with zipfile.ZipFile(download, "w") as archive:
            archive.write(right, "Ελένη_4101_assignsubmission_file/hop.cpp")
        self.assertIn("Ελένη,110,", output_of(command, "grade", download, "--csv", "-"))

        serving = [command, "serve", package / "lesson", "--port", "0", "--json"]
        with subprocess.Popen(serving, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                link = json.loads(server.stdout.readline())["students"][0]["url"]
                answer = post(link, right.read_text(), "hop.cpp", "hop")[1]
                self.assertEqual(result_of(link, answer["id"])["score"], 110)
            finally:
                server.kill()

    def test_command(self) -> None:
        self.assert_works(PREFIX / "bin/trojka")

    def test_nothing_installed_leads_back_to_the_checkout(self) -> None:
        for path in [*(PREFIX / "bin").iterdir(), *(PREFIX / "lib").rglob("*.cmake")]:
            self.assertNotIn(bytes(ROOT / "src"), path.read_bytes(), path)
            self.assertNotIn(bytes(ROOT / "build"), path.read_bytes(), path)

    def test_debian_package(self) -> None:
        (package,) = WORK.glob("trojka_*.deb")
        self.assertRegex(
            output_of("dpkg-deb", "--field", package, "Depends"),
            r"bubblewrap.*, g\+\+.*libjs-katex.*microhttpd",
        )
        output_of("dpkg-deb", "--extract", package, WORK / "unpacked")
        self.assert_works(WORK / "unpacked/usr/bin/trojka")

    def test_manual_page(self) -> None:
        finished = run(
            *("env", "LC_ALL=C.UTF-8", "MANWIDTH=200", f"MANPATH={PREFIX}/share/man"),
            *("man", "--warnings", "trojka"),
        )
        self.assertEqual(finished.stderr, b"")
        for text in ["Vrtić", "trojka export TASK --format NAME -o DIR", "--memory-limit MIB"]:
            self.assertIn(text, finished.stdout.decode())

    def test_completion(self) -> None:
        script = """source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                    _trojka "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}" """
        completion = PREFIX / "share/bash-completion/completions/trojka"
        for typed, offered in {
            "s": "solve serve stress selftest statement",
            "--lang el gr": "grade",
            "judge ": "vrtic tenis hop",
            "judge --json -j 2 t": "tenis",
            "judge hop ": "",
            "judge hop --me": "--memory-limit",
            "solve hop --lang ": "en el",
            "solve hop -o ": "",
            "export hop --format ": "dmoj kattis cms testlib domjudge",
            "gen tenis --shape r": "random rotated reversed",
            "grade ": "",
        }.items():
            words = [PREFIX / "bin/trojka", *typed.split(" ")]
            reply = output_of("bash", "-c", script, "bash", completion, *words)
            self.assertEqual(reply, offered + "\n", typed)

    def test_example_finds_the_library(self) -> None:
        example = PREFIX / "share/doc/trojka/examples"
        self.assertEqual(example_output(example, f"-DCMAKE_PREFIX_PATH={PREFIX}"), EXAMPLE_OUTPUT)

    def test_each_header_compiles_alone(self) -> None:
        headers = list((PREFIX / "include").rglob("*.hpp"))
        self.assertLessEqual({"vrtic", "tenis", "hop"}, {header.stem for header in headers})
        output_of("g++", "-std=c++20", "-fsyntax-only", "-w", f"-I{PREFIX}/include", *headers)

    def test_fetch_content_as_the_manual_shows(self) -> None:
        page = (ROOT / "docs/library.md").read_text()
        (fetching,) = re.findall(r"include\(FetchContent\).*?Available\(trojka\)", page, re.DOTALL)
        commit = output_of("git", "-C", ROOT, "rev-parse", "HEAD").strip()
        fetching = fetching.replace("URL", ROOT.as_uri()).replace("COMMIT", commit)
        project = Path(shutil.copytree(PREFIX / "share/doc/trojka/examples", WORK / "a project"))
        listing = project / "CMakeLists.txt"
        listing.write_text(re.sub(r"find_package\(.*\)", fetching, listing.read_text()))
        self.assertEqual(example_output(project), EXAMPLE_OUTPUT)


class Compatibility(unittest.TestCase):
    maxDiff = None

    def test_every_release_keeps_working(self) -> None:
        records = sorted((ROOT / "tests/compatibility").glob("*.json"))
        self.assertTrue(records)
        current = contract_of(PREFIX)
        for record in records:
            self.assertEqual(breaks(json.loads(record.read_text()), current, record.stem), [])

    def test_only_an_addition_is_no_break(self) -> None:
        released = {"judge": {"score": 1, "tests": [1]}}
        self.assertEqual(breaks(released, {"judge": {"score": 1, "tests": [1], "new": 2}}), [])
        self.assertEqual(breaks([{"name": "a"}], [{"name": "a", "new": 2}]), [])
        for changed in (
            {"tests": [1]},
            {"score": 1.0, "tests": [1]},
            {"score": 1, "tests": []},
            {"score": 1, "tests": [2]},
            {"score": 1, "tests": [1, 1]},
        ):
            self.assertEqual(len(breaks(released, {"judge": changed})), 1, changed)
