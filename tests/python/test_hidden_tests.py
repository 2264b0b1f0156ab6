"""Nothing of a lesson's hidden tests reaches a student, by any request."""

import json

from lesson import RIGHT, LessonTest, eventually, fetch, post, result_of

SECRET = "7654321"
CHECKER = """
import sys
output, answer = sys.stdin.read().strip(), open(sys.argv[2]).read().strip()
if output == "break": sys.exit("the checker broke on " + answer * (answer != "0"))
open("feedback/judgemessage.txt", "w").write("JUDGES")
if output == "team": open("feedback/teammessage.txt", "w").write("TEAM " + answer)
sys.exit(42 if output == answer else 43)
"""
# Each of these passes the sample, and tries to carry a hidden input out.
SPIES = {
    "a.py": [
        "n = int(input()); print(n and f'{n}x')",
        "n = int(input()); print(n and 1)",
        "n = int(input()); print({0: 0}[n])",
        "import sys; n = int(input()); print(n); sys.exit(n and str(n))",
        """import sys; n = int(input()); print(n)
if n: sys.exit(f'Traceback (most recent call last)\\n main.py", line {n}\\nKeyError: {n}')""",
    ],
    "a.c": [
        '#include <stdio.h>\nint a[9], n; int main() { scanf("%d", &n); printf("%d", a[n]); }',
    ],
}


class HiddenTests(LessonTest):
    def setUp(self) -> None:
        super().setUp()
        for name in ("1.in", "1.out", "2.in", "2.out"):
            (self.folder / "echo" / name).write_text(SECRET)

    def all_that_is_shown(self, link: str, source: str, filename: str = "a.py") -> str:
        number = post(link, source, filename)[1]["id"]
        result = result_of(link, number)
        fetch(f"{link}/submissions/{number}/counterexample", {})
        eventually(lambda: not json.loads(fetch(f"{link}/view")[1])["busy"])
        pages = [fetch(f"{link}{path}")[1] for path in ("", "/view", "/view?lang=el")]
        return json.dumps(result) + "".join(pages)

    def test_a_student_learns_only_the_verdict_and_a_note_in_fixed_words(self) -> None:
        server = self.serve()
        for filename, sources in SPIES.items():
            for source in sources:
                shown = self.all_that_is_shown(server.students[0], source, filename)
                self.assertNotIn(SECRET, shown, source)
                self.assertIn("the test is hidden", shown)
                self.assertIn("The tests that fail are hidden", shown)
        self.assertIn("This line uses place …", shown)
        self.assertIn(SECRET, fetch(f"{server.coach}/submissions/1")[1])

    def test_an_exit_code_is_hidden_too(self) -> None:
        link = self.serve().students[0]
        source = "n = int(input()); print(n); exit(n and 211)"
        self.assertNotIn(
            "211",
            result_of(link, post(link, source)[1]["id"])["subtasks"][0]["tests"][0]["message"],
        )

    def test_a_failing_sample_is_shown_whole(self) -> None:
        shown = self.all_that_is_shown(self.serve().students[0], "print({}[input() + 'k'])")
        self.assertIn("0k", shown)
        self.assertNotIn(SECRET, shown)

    def test_the_coach_can_open_the_tests_and_hide_them_again(self) -> None:
        server = self.serve("--open-tests")
        self.assertIn(SECRET, self.all_that_is_shown(server.students[0], SPIES["a.py"][2]))
        server.kill()
        self.assertNotIn(SECRET, fetch(f"{self.serve().students[0]}/view")[1])

    def test_a_checkers_words(self) -> None:
        (self.folder / "echo/check.py").write_text(CHECKER)
        (self.folder / "echo/trojka.yaml").write_text(
            "checker: {source: check.py, protocol: kattis}"
        )
        server = self.serve()
        link = server.students[0]
        self.assertIn("TEAM 0", shown := self.all_that_is_shown(link, "print('team')"))
        shown += self.all_that_is_shown(link, "print(int(input()) and 'break')")
        self.assertNotIn(SECRET, shown)
        server.kill()

        server = self.serve("--open-tests")
        link = server.students[0]
        body = {"task": "echo", "filename": "a.py", "source": "print(1)"}
        trial = json.loads(fetch(f"{link}/trials", body)[1])["id"]
        shown = json.dumps(result_of(link, trial)) + fetch(f"{link}/view")[1]
        self.assertNotIn("JUDGES", shown + self.all_that_is_shown(link, "print(1)"))
        self.assertIn("JUDGES", fetch(f"{server.coach}/submissions/{trial + 1}")[1])
        self.assertEqual(result_of(link, post(link, RIGHT)[1]["id"])["score"], 100)
