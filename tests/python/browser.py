"""Drives headless Chromium on a lesson's pages."""

import json

from lesson import LessonTest, eventually
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By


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
            "--ignore-certificate-errors",
        ):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.driver = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)
        test.addCleanup(self.driver.quit)
        self.driver.execute_cdp_cmd(
            "Emulation.setTimezoneOverride", {"timezoneId": "Europe/Athens"}
        )
        # This is what a browser's own bars leave of a laptop's 1366 by 768.
        self.resize(1366, 630)
        self.driver.get(link)

    def resize(self, width: int, height: int) -> None:
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def is_in_view(self, selector: str) -> bool:
        script = """const element = document.querySelector(arguments[0]);
            const box = element.getBoundingClientRect();
            return scrollY === 0 &&
                   element.contains(document.elementFromPoint(box.left + 4, box.bottom - 4))"""
        return bool(self.driver.execute_script(script, selector))

    def send(self, form: str, **values: str) -> None:
        """Fills a form in, sends it, and waits for the page to come back."""
        script = """const form = document.getElementById(arguments[0]);
            for (const name in arguments[1]) form.elements[name].value = arguments[1][name];
            window.confirm = () => true;
            window.isOld = true"""
        self.driver.execute_script(script, form, values)
        self.click(f"#{form} button")
        is_back = "return !window.isOld && document.readyState === 'complete'"
        eventually(lambda: self.driver.execute_script(is_back), 20)

    def type_in(self, source: str) -> None:
        self.editor(f"setValue({json.dumps(source)})")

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
