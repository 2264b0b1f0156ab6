"""The README's commands do what it shows, and the manual quotes files and links truly."""

import re
import shlex
import subprocess
import unittest

from product import ROOT, trojka

README = (ROOT / "README.md").read_text()


def blocks(text: str, language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def run_line(line: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        shlex.split(line),
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=3600,
        check=False,
    )


class Readme(unittest.TestCase):
    def test_commands_succeed(self) -> None:
        solving, testing = "".join(blocks(README, "sh")).splitlines()
        self.assertEqual(run_line(solving).stdout, "1 2 0\n2 0 1\n")
        self.assertIn(f"\n{testing}\n", (ROOT / ".ci/run").read_text(), "CI runs this command")

    def test_transcripts_are_what_the_commands_print(self) -> None:
        transcripts = blocks(README, "console")
        self.assertTrue(transcripts)
        for transcript in transcripts:
            command, *shown = transcript.splitlines()
            pattern = "".join(
                r"(.*\n)*" if line == "..." else re.escape(line + "\n") for line in shown
            )
            self.assertRegex(run_line(command.removeprefix("$ ")).stdout, rf"\A{pattern}\Z")


class Manual(unittest.TestCase):
    def test_quotes_the_example_project_whole(self) -> None:
        page = (ROOT / "docs/library.md").read_text()
        self.assertIn((ROOT / "examples/CMakeLists.txt").read_text(), blocks(page, "cmake"))
        self.assertIn((ROOT / "examples/score_tenis.cpp").read_text(), blocks(page, "cpp"))

    def test_names_every_command_and_option(self) -> None:
        page = (ROOT / "docs/commands.md").read_text()
        commands = re.findall(r"^  ([a-z]+)   ", trojka("--help").decode(), re.MULTILINE)
        self.assertIn("export", commands)
        for command in commands:
            self.assertIn(f"`trojka {command} ", page)
            usage = trojka(command, "--help").decode()
            for names in re.findall(r"^  (-[-a-z,]+)", usage, re.MULTILINE):
                self.assertRegex(page, rf"[`\[ ]({names.replace(',', '|')})\b")

    def test_uploads_the_worksheet_before_the_feedback(self) -> None:
        guide = (ROOT / "docs/coach.md").read_text()
        self.assertLess(guide.index("Upload `filled.csv`"), guide.index("Upload `feedback.zip`"))
        self.assertIn("modified more recently in Moodle than in the spreadsheet", guide)

    def test_links_lead_somewhere(self) -> None:
        for page in [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]:
            for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name}: {path}")
                if anchor:
                    titles = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
                    plain = [re.sub(r"[^\w -]", "", title.lower()) for title in titles]
                    self.assertIn(anchor, [title.replace(" ", "-") for title in plain])
