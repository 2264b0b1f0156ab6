"""The HTML reports and the pictures, as headless Chromium shows them."""

import html
import json
import re
import shutil
import tempfile
import unittest
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from product import TASKS, run, subtask_scores, task_file, trojka

LANGUAGES = ("en", "el")
HOSTILE_NAMES = ['"><img src=x onerror=alert(1)>', "<b>x", "=1+1", "&amp; 'Ελένη'", "Ω" * 120]
HOSTILE_TEXT = "</pre></td><script>document.write(1)</script><!--"
PRINTS_IT = f"""#include <stdio.h>
int main(void) {{ puts("{HOSTILE_TEXT}\\xff\\x1b"); fputs("{HOSTILE_TEXT}", stderr); return CODE; }}
"""


class Reports(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def inspect(self, page: Path, is_handout: bool = False) -> dict[str, Any]:
        """Also asserts what must hold for every page."""
        shutil.copy(Path(__file__).with_name("inspect_page.js"), self.folder)
        harness = self.folder / "harness.html"
        harness.write_text(
            "<meta charset=utf-8><pre></pre><iframe width=1100 height=800></iframe>"
            "<script src=inspect_page.js></script>"
        )
        dumped = run(
            "chromium",
            "--headless",
            "--no-sandbox",  # it refuses to run as root otherwise
            "--disable-gpu",
            "--disable-background-networking",
            "--host-resolver-rules=MAP * ~NOTFOUND",
            "--allow-file-access-from-files",
            f"--user-data-dir={self.folder / 'profile'}",
            "--virtual-time-budget=10000",
            "--dump-dom",
            f"{harness.as_uri()}#{page.name}",
        )
        found = re.search("<pre>(.+)</pre>", dumped.stdout.decode())
        assert found, dumped.stderr.decode()
        facts: dict[str, Any] = json.loads(html.unescape(found[1]))
        self.assertEqual(facts["picture_faults"], [])
        self.assertEqual(facts["requests"], 0)
        self.assertFalse(facts["overflows"])
        names = {*facts["tags"], *facts["attributes"]} - ({"img", "src"} if is_handout else set())
        self.assertFalse({"script", "img", "b", "link", "iframe"} & names)
        self.assertFalse([name for name in names if name.startswith(("on", "src"))])
        return facts

    def hand_in(self, student: str, name: str, source: str) -> None:
        folder = self.folder / "class" / student
        folder.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source)

    def test_a_class_table_leads_to_each_failure_and_keeps_hostile_text_as_text(self) -> None:
        for task, example in zip(TASKS, ("no_zigzag", "wins_only", "base_five"), strict=True):
            source = task_file(task, f"submissions/{example}.cpp").read_text()
            self.hand_in(HOSTILE_NAMES[0], f"{task}.cpp", source)
        self.hand_in(HOSTILE_NAMES[1], "hop.c", PRINTS_IT.replace("CODE", "0"))
        self.hand_in(HOSTILE_NAMES[2], "hop.c", PRINTS_IT.replace("CODE", "1"))
        self.hand_in(HOSTILE_NAMES[3], "hop.c", f"#error {HOSTILE_TEXT}\n")
        self.hand_in(HOSTILE_NAMES[4], "hop.c", task_file("hop", "submissions/right.c").read_text())

        vrtic = sum(subtask_scores("vrtic", "no_zigzag.cpp"))
        for language, missing in zip(LANGUAGES, ("missing", "δεν παραδόθηκε"), strict=True):
            page = self.folder / "class.html"
            trojka("grade", self.folder / "class", "--html", page, "--lang", language)
            facts = self.inspect(page)
            self.assertEqual(facts["language"], language)
            rows = {row[0]: row[1:] for row in facts["first_table"][1:]}
            self.assertCountEqual(rows, HOSTILE_NAMES)
            self.assertEqual(rows[HOSTILE_NAMES[0]], [f"{vrtic + 132:g}", f"{vrtic:g}", "55", "77"])
            self.assertEqual(rows[HOSTILE_NAMES[4]], ["110", missing, missing, "110"])
            for name in HOSTILE_NAMES:
                self.assertIn([name, name], facts["links"])
            self.assertIn(["77", "Hop: 77 / 110"], facts["links"])
            self.assertEqual(facts["pictures"], 4, "the crash has none")
            self.assertIn(f"{HOSTILE_TEXT}\ufffd\\x1b", facts["text"])
            self.assertIn(f"#error {HOSTILE_TEXT}", facts["text"])

    def test_one_programs_report_explains_a_large_failure_briefly(self) -> None:
        program = self.folder / "<b>x.cpp"
        shutil.copy(task_file("tenis", "submissions/unsigned_counts.cpp"), program)
        page = self.folder / "judge.html"
        trojka("judge", "tenis", program, "--html", page)
        facts = self.inspect(page)
        self.assertEqual(facts["first_table"][-1], ["Total", "80 / 110"])
        self.assertIn("<b>x.cpp", facts["text"])
        self.assertIn("2^32", facts["text"])
        self.assertEqual(facts["pictures"], 1)
        self.assertLess(page.stat().st_size, 100_000)

    def test_a_students_page_marks_the_line_and_keeps_the_source_as_text(self) -> None:
        program = self.folder / "hop.c"
        program.write_text(PRINTS_IT.replace("CODE", "0"))
        page = self.folder / "page.html"
        for command, language in zip(("judge", "stress"), LANGUAGES, strict=True):
            trojka(command, "hop", program, "--html", page, "--lang", language)
            self.assertIn(f'fputs("{HOSTILE_TEXT}", stderr)', self.inspect(page)["text"])
            self.assertIn('<span class="marked">int main', page.read_text())

    def test_a_handout_has_its_formulas_typeset_and_its_picture(self) -> None:
        page = self.folder / "handout.html"
        for task in TASKS:
            for language in LANGUAGES:
                trojka("statement", task, "--html", page, "--lang", language)
                facts = self.inspect(page, is_handout=True)
                self.assertNotRegex(facts["text"], r"[$\\{^]")
                self.assertEqual(facts["pictures"], task == "hop")
                self.assertIn("<var>n</var></span>,", page.read_text())

    def test_no_picture_has_clipped_or_overlapping_text(self) -> None:
        pictures = []
        given = self.folder / "input"
        for task in TASKS:
            shapes = [line.split()[0] for line in trojka("gen", task, "--list").splitlines()]
            for index, shape in enumerate(shapes):
                for size in (1, 3 + index, 100_000 if task == "tenis" else 150):
                    generate = ("gen", task, "--shape", shape.decode(), "-n", size)
                    given.write_bytes(trojka(*generate))
                    output = spoiled(task, trojka("solve", task, given))
                    for language in LANGUAGES:
                        draw = ("explain", task, given, "-", "--svg", "-", "--lang", language)
                        pictures.append(trojka(*draw, feed=output))
                        ElementTree.fromstring(pictures[-1])
        page = self.folder / "pictures.html"
        style = b"<meta charset=utf-8><style>svg { max-width: 100% }</style>"
        page.write_bytes(style + b"".join(pictures))
        self.assertEqual(self.inspect(page)["pictures"], len(pictures))


def spoiled(task: str, answer: bytes) -> bytes:
    """A well-formed output that is usually wrong."""
    if task == "hop":
        return answer.replace(b"2", b"1")
    first, second = answer.splitlines()
    return first + b"\n" + b" ".join(sorted(second.split()))
