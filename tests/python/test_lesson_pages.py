"""A lesson as a student and a coach meet it, in headless Chromium."""

import html

from browser import Browser
from lesson import LessonTest, eventually, fetch
from product import ROOT, task_file
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from test_reports import HOSTILE_NAMES, HOSTILE_TEXT, PRINTS_IT

CRASHES = (ROOT / "tests/cases/programs/short_array.cpp").read_text()


class Pages(LessonTest):
    def test_a_student_goes_from_a_crash_to_full_marks(self) -> None:
        server = self.serve("--task", "hop")
        coach = Browser(self, server.coach)
        student = Browser(self, server.students[0])
        self.assertTrue(student.text(".katex"))
        (self.folder / "hop.cpp").write_text(CRASHES, "utf-16")
        student.driver.find_element(By.ID, "file").send_keys(str(self.folder / "hop.cpp"))
        eventually(lambda: student.editor("getValue()") == CRASHES)
        student.driver.refresh()
        self.assertEqual(student.editor("getValue()"), CRASHES, "the draft survives")

        student.click("#samples")
        student.wait_for("#result", "Sample 2, accepted")
        student.click("#submit")
        student.wait_for(".note", "On a hidden test")
        self.assertNotIn("100", student.text(".note"))
        self.assertEqual(student.editor("lineInfo(20).bgClass"), "noted")
        self.assertIn("10 / 110", student.text("#result h3"))
        coach.wait_for(".causes", "an error while running")
        student.click("#search")
        student.wait_for("#result", "The program's output")

        student.type_in(CRASHES.replace("[100]", "[1000]"))
        student.editor("focus()")
        student.press(Keys.CONTROL, Keys.ENTER)
        student.wait_for("#tabs", "Hop: 110 / 110")
        self.assertEqual(student.text(".note"), "")
        coach.wait_for(".full", "110")

        student.press(Keys.ESCAPE)
        self.assertEqual(student.driver.switch_to.active_element.get_attribute("id"), "submit")
        student.click("#open-1")
        student.wait_for("#result h3", ": 10 / 110")
        student.click("#load")
        self.assertEqual(student.editor("getValue()"), CRASHES)
        student.click(".language")
        student.wait_for("#submit", "Υποβολή")
        for selector in ("#load", "#desk small"):
            student.wait_for(selector, "επεξεργαστή κειμένου")
        student.resize(360, 700)
        cut_off = """return [...document.querySelectorAll(".wide")]
            .some(box => box.scrollWidth > box.clientWidth)"""
        self.assertFalse(student.driver.execute_script(cut_off))
        coach.click(".full a")
        self.assertIn("[1000]", coach.text(".source"))
        self.assertEqual(student.faults() + coach.faults(), [])

    def test_a_draft_its_language_and_a_file_that_is_not_utf8(self) -> None:
        link = self.serve("--task", self.folder / "echo", "--task", "hop").students[0]
        student = Browser(self, link)
        (self.folder / "a.py").write_text("# coding: cp1253\nλ = input()\nprint(λ)", "cp1253")
        (self.folder / "b.py").write_text("print(input()) # λ", "cp1253")
        for name, shown in (("a.py", "print(λ)"), ("b.py", "# \uf7eb")):
            student.driver.find_element(By.ID, "file").send_keys(str(self.folder / name))
            eventually(lambda shown=shown: str(student.editor("getValue()")).endswith(shown))
        self.assertIn("not UTF-8", student.text("#problem"))

        stale = student.driver.current_window_handle
        student.driver.switch_to.new_window()
        student.driver.get(link)
        student.type_in("newer work")
        student.driver.switch_to.window(stale)
        student.editor("replaceRange('x', {line: 0, ch: 0})")
        student.driver.refresh()
        self.assertIn("newer work", str(student.editor("getValue()")))
        student.driver.get(f"{link}?task=hop")
        self.assertEqual(
            student.driver.find_element(By.ID, "language").get_property("value"), ".py"
        )

    def test_a_small_failing_input_has_its_picture(self) -> None:
        student = Browser(self, self.serve("--task", "hop").students[0])
        source = task_file("hop", "submissions/one_frog.cpp").read_text()
        student.type_in(source)
        student.click("#submit")
        student.wait_for("#search", "Find")
        student.click("#search")
        student.wait_for("#result svg", "16")
        self.assertEqual(student.faults(), [])

    def test_a_coachs_statement_has_its_formulas_picture_hints_and_files(self) -> None:
        task = self.folder / "echo"
        (task / "attachments").mkdir()
        (task / "attachments/tool.html").write_text(HOSTILE_TEXT)
        (task / "dot.svg").write_text('<svg width="9" height="9"><circle r="4"/></svg>')
        (task / "el.md").write_text(f"Το $\\frac12$ ![](dot.svg) ![](gone.png) {HOSTILE_TEXT}")
        (task / "hints.md").write_text("Σκέψου το $x$.")
        (task / "trojka.yaml").write_text("statement: {el: el.md}\nhints: hints.md")
        link = self.serve("--time-limit", "3").students[0]
        self.assertIn("echo: el.md: the picture gone.png is not shown", self.errors())
        student = Browser(self, f"{link}?lang=el")
        self.assertIn("Όριο χρόνου: 3 s", student.text(".limits"))
        self.assertTrue(student.text(".katex .mfrac") and student.text("details .katex"))
        picture = student.driver.find_element(By.CSS_SELECTOR, "img")
        self.assertEqual(picture.get_property("naturalWidth"), 9)
        self.assertEqual(student.faults(), [])

        offered = student.driver.find_element(By.LINK_TEXT, "tool.html").get_property("href")
        _, text, headers = fetch(str(offered))
        self.assertEqual(text, HOSTILE_TEXT)
        self.assertEqual(headers["Content-Type"], "application/octet-stream")
        for path in ("0?name=1.out", "0?name=el.md", "2?name=dot.svg"):
            self.assertEqual(fetch(f"{link}/files/{path}")[0], 404)

    def test_the_coach_is_told_of_a_task_with_no_statement(self) -> None:
        self.serve()
        self.assertEqual(self.errors().count("echo: students will see no statement"), 1)

    def test_hostile_text_stays_text(self) -> None:
        self.roster.write_text("\n".join(HOSTILE_NAMES[:4]))
        server = self.serve("--task", "hop")
        student = Browser(self, server.students[0])
        self.assertEqual(student.text("h1"), HOSTILE_NAMES[0])
        for source in (f"#error {HOSTILE_TEXT}", PRINTS_IT.replace("CODE", "1")):
            student.type_in(source)
            for button in ("#samples", "#submit", "#run", "#submit"):
                student.click(button)
                student.wait_for("#result h3", "A run" if button != "#submit" else "hop.cpp")
                student.wait_for("#result", HOSTILE_TEXT)
                self.assertEqual(student.faults(), [])

        coach = Browser(self, server.coach)
        coach.driver.find_element(By.ID, "name").send_keys(HOSTILE_TEXT, Keys.ENTER)
        coach.wait_for(".grid", HOSTILE_TEXT)
        self.assertIn(f"{HOSTILE_TEXT}: {server.url}/s/", coach.text("#added"))
        fetch(
            f"{server.coach}/marks",
            {"student": 1, "task": "hop", "points": 1, "comment": HOSTILE_TEXT},
        )
        student.driver.refresh()
        self.assertIn(HOSTILE_TEXT, student.text("#terms"))
        self.assertEqual(student.faults(), [])
        for path in ("", "/links", "/tasks/hop", "/submissions/4"):
            coach.driver.get(server.coach + path)
            self.assertIn(html.escape(HOSTILE_TEXT), coach.driver.page_source)
            self.assertIn(HOSTILE_NAMES[0], coach.text())
            self.assertEqual(coach.faults(), [])
