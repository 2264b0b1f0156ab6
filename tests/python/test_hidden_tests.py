"""Nothing of a lesson's hidden tests reaches a student, by any request."""

import json

from lesson import RIGHT, LessonTest, eventually, fetch, post, result_of, run_of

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
        "n = int(input()); print(n); n and exec(compile('1/0', str(n), 'exec'))",
        "n = int(input()); print(n); n and __import__('m' + str(n))",
        "n = int(input()); print(n); n and open(f'{n}.txt')",
        "n = int(input()); print(f'Answer: {n}' if n else n)",
        "n = int(input()); print([n] if n else n)",
        "n = int(input()); print(str(n) * 10_000_000 if n else n)",
        "n = int(input()); print(n)\nif n: raise type(f'E{n}Error', (Exception,), {})(n)",
    ],
    "a.c": [
        '#include <stdio.h>\nint a[9], n; int main() { scanf("%d", &n); printf("%d", a[n]); }',
        '#include <stdio.h>\nint n; int main() { scanf("%d", &n); printf("%d", n * n); }',
        """#include <stdio.h>
int n; int main() { scanf("%d", &n); if (n) fprintf(stderr,
"main.c:2:1: runtime error: index %d out of bounds for type 'int [%d]'\\n", n, n);
printf("%d", n); return n > 0; }""",
    ],
}


class HiddenTests(LessonTest):
    def setUp(self) -> None:
        super().setUp()
        for name in ("1.in", "1.out", "2.in", "2.out"):
            (self.folder / "echo" / name).write_text(SECRET)

    def test_a_run_finds_no_test_and_is_told_no_answer(self) -> None:
        (self.folder / "echo/right.py").write_text(f"print({SECRET})")
        (self.folder / "echo/trojka.yaml").write_text("solution: right.py")
        server = self.serve()
        link = server.students[0]
        result_of(link, post(link, RIGHT)[1]["id"])
        places = [self.folder / "echo", self.lesson, self.folder / "cache", ".", "/tmp"]
        spy = f"""import glob, os
for place in {[str(place) for place in places]}:
    for path in glob.glob(place + "/**", recursive=True)[:500]:
        if os.path.isfile(path): print(path, open(path, "rb").read(10**5))
print(os.environ, "searched")"""
        shown = json.dumps([run_of(link, spy, input="5"), run_of(link, spy)])
        self.assertIn("searched", shown)
        include = f'#include "{self.folder}/echo/1.in"'
        shown += json.dumps(run_of(link, include, "a.c", input=""))
        shown += self.all_that_is_shown(link, include, "a.c")
        for name in ("1.in", "1.out", "../1.in", "right.py"):
            shown += fetch(f"{link}/files/0?name={name}")[1]
        self.assertNotIn(SECRET, shown)

    def test_a_sample_that_becomes_a_hidden_test_is_shown_no_more(self) -> None:
        (self.folder / "echo/trojka.yaml").write_text("samples: ['1.in']")
        server = self.serve()
        link = server.students[0]
        self.assertIn(SECRET, self.all_that_is_shown(link, "print(input() + 'x')"))
        (self.folder / "echo/trojka.yaml").unlink()
        eventually(lambda: "has changed" in self.errors())
        self.assertNotIn(SECRET, fetch(f"{link}/view")[1])
        self.assertNotIn(SECRET, json.dumps(result_of(link, 1)) + fetch(f"{link}/view")[1])

    def all_that_is_shown(self, link: str, source: str, filename: str = "a.py") -> str:
        number = post(link, source, filename)[1]["id"]
        result = result_of(link, number)
        fetch(f"{link}/submissions/{number}/counterexample", {})
        eventually(lambda: not json.loads(fetch(f"{link}/view")[1])["busy"])
        paths = ("", "/view", "/view?lang=el", f"/submissions/{number}?lang=el")
        return json.dumps(result) + "".join(fetch(link + path)[1] for path in paths)

    def test_a_student_learns_only_the_verdict_and_a_note_in_fixed_words(self) -> None:
        server = self.serve()
        for filename, sources in SPIES.items():
            for source in sources:
                shown = self.all_that_is_shown(server.students[0], source, filename)
                self.assertNotIn(SECRET, shown, source)
                self.assertRegex(shown, "the test is hidden|output-limit")
                self.assertIn("The tests that fail are hidden", shown)
        self.assertIn("This line uses place …", fetch(f"{server.students[0]}/view?open=13")[1])
        self.assertIn(SECRET, fetch(f"{server.coach}/submissions/1")[1])

    def test_no_note_tells_whether_a_hidden_answer_has_a_text(self) -> None:
        (self.folder / "echo/1.out").write_text("right guess")
        link = self.serve().students[0]
        for guess in ("right g", "wrong g"):
            source = f"print('{guess}')\nprint(input())"
            for result in (run_of(link, source), result_of(link, post(link, source)[1]["id"])):
                self.assertEqual([note["kind"] for note in result["notes"]], ["extra-output"])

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
        server = self.serve()
        self.assertNotIn(SECRET, fetch(f"{server.students[0]}/view")[1])
        fetch(f"{server.coach}/tasks/echo", {"open_tests": True})
        server.kill()
        self.assertIn(SECRET, fetch(f"{self.serve().students[0]}/view")[1])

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
        shown = json.dumps(run_of(link, "print(1)"))
        self.assertNotIn("JUDGES", shown + self.all_that_is_shown(link, "print(1)"))
        self.assertIn("JUDGES", fetch(f"{server.coach}/submissions/3")[1])
        self.assertEqual(result_of(link, post(link, RIGHT)[1]["id"])["score"], 100)
