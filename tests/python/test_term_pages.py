"""Two weeks of a class in headless Chromium, behind the nginx that the manual sets up."""

import re
import shutil
import socket
import subprocess
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from browser import Browser
from lesson import RIGHT, WRONG, LessonTest, eventually, free_port
from product import ROOT, output_of
from selenium.webdriver.common.by import By


def in_athens(hours: float) -> str:
    moment = datetime.now(UTC) + timedelta(hours=hours)
    return moment.astimezone(ZoneInfo("Europe/Athens")).strftime("%Y-%m-%dT%H:%M")


def is_listening(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


class Term(LessonTest):
    def start_nginx(self, outer: int, inner: int) -> None:
        manual = (ROOT / "docs/homework.md").read_text()
        site = re.findall("(?s)```nginx\n(.*?)```", manual)[0]
        site = site.replace("listen 443", f"listen 127.0.0.1:{outer}").replace("8642", str(inner))
        site = re.sub(r"/etc/\S+/", f"{self.folder}/", site)
        output_of(
            *["openssl", "req", "-x509", "-nodes", "-subj", "/CN=localhost"],
            *["-keyout", self.folder / "privkey.pem", "-out", self.folder / "fullchain.pem"],
        )
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        settings = self.folder / "nginx.conf"
        settings.write_text(f"daemon off; pid pid; events {{}} http {{ {paths} {site} }}")
        nginx = self.enterContext(
            subprocess.Popen(["/usr/sbin/nginx", "-p", self.folder, "-c", settings, "-e", "log"])
        )
        self.addCleanup(nginx.terminate)
        eventually(lambda: is_listening(outer), 20)

    def submit(self, student: Browser, source: str, heading: str) -> None:
        student.click("#language [value='.py']")
        student.type_in(source)
        student.click("#submit")
        student.wait_for("#result h3", heading)

    def test_two_weeks(self) -> None:
        outer, inner = free_port(), free_port()
        self.start_nginx(outer, inner)
        address = ("--port", inner, "--url", f"https://127.0.0.1:{outer}/class")
        second = shutil.copytree(self.folder / "echo", self.folder / "week2")
        (self.folder / "echo/2.out").write_text("9")
        server = self.serve(*address)
        eleni, nikos = server.students

        coach = Browser(self, server.coach)
        coach.driver.find_element(By.LINK_TEXT, "The students' links").click()
        coach.driver.find_element(By.CSS_SELECTOR, ".slip svg").screenshot(
            str(self.folder / "code.png")
        )
        self.assertEqual(
            output_of("zbarimg", "--quiet", "--raw", "--nodbus", self.folder / "code.png").strip(),
            eleni,
        )
        coach.driver.get(f"{server.coach}/tasks/echo")
        closes = in_athens(1)
        coach.send("settings", closes=closes, attempts="3")

        student = Browser(self, eleni)
        self.assertRegex(student.text("#terms"), f"(?s)Closes.*{closes[-5:]}.*3 of 3.*hidden")
        student.click("#language [value='.py']")
        student.type_in(WRONG)
        student.driver.find_element(By.ID, "input").send_keys("1")
        student.click("#run")
        student.wait_for("#result pre", "1")
        self.assertTrue(student.is_in_view("#result pre") and student.is_in_view("#submit"))
        self.submit(student, RIGHT, "50 / 100")
        self.assertTrue(student.is_in_view("#result table") and student.is_in_view("#submit"))

        # The coach mends the wrong test, and later the deadline passes.
        (self.folder / "echo/2.out").write_text("2")
        coach.wait_for(".tasks", "Ελένη: from 50 to 100")
        coach.driver.execute_script(
            "document.querySelector('[name=closes]').dataset.time = new Date().toISOString()"
        )
        coach.send("settings", closes=in_athens(0))
        student.driver.get(nikos)
        self.submit(student, RIGHT, "100 / 100, late")
        self.assertIn("Closed", student.text("#terms"))
        self.assertEqual(student.faults() + coach.faults(), [])

        for browser in (student, coach):
            browser.driver.get("about:blank")
        server.kill()
        server = self.serve(*address, "--task", second)
        student.driver.get(nikos)
        self.submit(student, WRONG, "50 / 100")
        coach.driver.get(server.coach)
        coach.click(".grid .some a, .grid .most a")
        coach.send("ruling", points="80", comment="Only the list is too short.")
        self.assertIn(
            "saved", str(coach.driver.find_element(By.ID, "ruling").get_attribute("class"))
        )
        coach.driver.get(f"{server.coach}/students/2")
        coach.send("rename", name="Νικόλας")
        student.driver.refresh()
        self.assertRegex(student.text("#terms"), "(?s)80 / 100.*own: 50.*too short")
        student.driver.get(f"{eleni}?task=echo")
        student.wait_for("#result", "Its points before: 50")

        coach.driver.get(server.coach)
        coach.driver.find_element(By.ID, "scale").send_keys("20")
        download = (
            "fetch(document.getElementById('marks').href).then(r => r.text()).then(arguments[0])"
        )
        self.assertEqual(
            coach.driver.execute_async_script(download).splitlines(),
            [
                "student,total,echo,week2,echo 1,week2 1,id,incomplete,unused,grade",
                "Ελένη,100,100,missing,100,,1,,,10",
                "Νικόλας,80,missing,80,,50,2,,,8",
            ],
        )
        coach.driver.get(
            str(coach.driver.find_element(By.PARTIAL_LINK_TEXT, "projector").get_property("href"))
        )
        self.assertIn("Submitted: 1", coach.text())
        self.assertEqual(student.faults() + coach.faults(), [])
