"""A lesson as a student and a coach meet it, in headless Chromium."""

import html
import json

from lesson import LessonTest, eventually, fetch
from product import ROOT, task_file
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from test_reports import HOSTILE_NAMES, HOSTILE_TEXT, PRINTS_IT

CRASHES = (ROOT / "tests/cases/programs/short_array.cpp").read_text()


class Browser:
    def __init__(self, test: LessonTest, link: str) -> None:
        options = webdriver.ChromeOptions()
        for flag in (
            "--headless",
            "--no-sandbox",  # it refuses to run as root otherwise
            "--disable-gpu",
            "--disable-background-networking",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--window-size=1400,1000",
        ):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.driver = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)
        test.addCleanup(self.driver.quit)
        self.driver.get(link)

    def text(self, selector: str = "body") -> str:
        script = (
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent).join()"
        )
        return str(self.driver.execute_script(script, selector))

    def wait_for(self, selector: str, words: str) -> None:
        eventually(lambda: words in self.text(selector))

    def click(self, selector: str) -> None:
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def editor(self, call: str) -> object:
        return self.driver.execute_script(
            f"return document.querySelector('.CodeMirror').CodeMirror.{call}"
        )

    def press(self, *keys: str) -> None:
        self.driver.switch_to.active_element.send_keys(*keys)

    def faults(self) -> list[str]:
        """Gives errors of scripts, breaches of the policy, and markup that came from text."""
        script = """const page = document.documentElement;
            return [...document.querySelectorAll("img:not(.statement img), b, iframe, body script")]
                .map(e => e.outerHTML)
                .concat(page.scrollWidth > page.clientWidth ? ["too wide"] : [])"""
        logged = [entry["message"] for entry in self.driver.get_log("browser")]
        return self.driver.execute_script(script) + [
            line for line in logged if "favicon" not in line
        ]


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

        student.editor(f"setValue({json.dumps(CRASHES.replace('[100]', '[1000]'))})")
        student.editor("focus()")
        student.press(Keys.CONTROL, Keys.ENTER)
        student.wait_for("#tabs", "Hop: 110 / 110")
        self.assertEqual(student.text(".note"), "")
        coach.wait_for(".full", "110")

        student.press(Keys.ESCAPE)
        self.assertEqual(student.driver.switch_to.active_element.get_attribute("id"), "submit")
        student.click("#open-2")
        student.wait_for("#result h3", ": 10 / 110")
        student.click("#load")
        self.assertEqual(student.editor("getValue()"), CRASHES)
        student.click(".language")
        student.wait_for("#submit", "Υποβολή")
        for selector in ("#load", "#desk small"):
            student.wait_for(selector, "επεξεργαστή κειμένου")
        student.driver.set_window_size(360, 700)
        coach.click(".full a")
        self.assertIn("[1000]", coach.text(".source"))
        self.assertEqual(student.faults() + coach.faults(), [])

    def test_a_small_failing_input_has_its_picture(self) -> None:
        student = Browser(self, self.serve("--task", "hop").students[0])
        source = task_file("hop", "submissions/one_frog.cpp").read_text()
        student.editor(f"setValue({json.dumps(source)})")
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
            student.editor(f"setValue({json.dumps(source)})")
            for button in ("#samples", "#submit"):
                earlier = student.text("#history")
                student.click(button)
                eventually(lambda earlier=earlier: student.text("#history") != earlier)
                student.wait_for("#result", HOSTILE_TEXT)
                self.assertEqual(student.faults(), [])

        coach = Browser(self, server.coach)
        coach.driver.find_element(By.ID, "name").send_keys(HOSTILE_TEXT, Keys.ENTER)
        coach.wait_for(".grid", HOSTILE_TEXT)
        self.assertIn(f"{HOSTILE_TEXT}: {server.url}/s/", coach.text("#added"))
        for path in ("", "/links", "/submissions/4"):
            coach.driver.get(server.coach + path)
            self.assertIn(html.escape(HOSTILE_TEXT), coach.driver.page_source)
            self.assertIn(HOSTILE_NAMES[0], coach.text())
            self.assertEqual(coach.faults(), [])
