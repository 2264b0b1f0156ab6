"""A lesson takes interactive tasks and graders, and keeps what is the jury's to itself."""

import json

from lesson import LessonTest, fetch, post, result_of, run_of

INTERACTOR = """
import sys
number = int(open(sys.argv[1]).read())
print(number, flush=True)
open(sys.argv[3] + "judgemessage.txt", "w").write("JURY")
exit(42 if sys.stdin.readline() == f"{number}\\n" else 43)
"""
GRADER = "import echo\nprint(echo.echo(int(input())))  # JURY\n"


class Kinds(LessonTest):
    def write(self, files: dict[str, str]) -> None:
        for name, text in files.items():
            (self.folder / "echo" / name).parent.mkdir(exist_ok=True)
            (self.folder / "echo" / name).write_text(text)

    def test_an_own_input_is_a_test_for_the_interactor(self) -> None:
        for answer in (self.folder / "echo").glob("*.out"):
            answer.unlink()
        keys = "interactor: {source: talk.py, protocol: kattis}"
        self.write({"talk.py": INTERACTOR, "trojka.yaml": keys, "2.in": "987654"})
        link = self.serve().students[0]
        page = run_of(link, "print(int(input()) + 1)", input="41")["html"]
        self.assertRegex(page, r"(?s)wrong.*41.*42")
        self.assertNotIn("JURY", page)
        self.assertIn("could not use this input", run_of(link, "input()", input="x")["html"])
        self.assertIn("interactor writes", run_of(link, "print(input())")["html"])

        number = post(link, "print(int(input()) % 1000)")[1]["id"]
        self.assertEqual(result_of(link, number)["score"], 50)
        for address in (link, f"{link}/submissions/{number}", f"{link}/view?open={number}"):
            self.assertNotRegex(fetch(address)[1], "987654|JURY")

    def test_no_answer_quotes_the_jurys_grader(self) -> None:
        self.write({"grader.py": GRADER, "trojka.yaml": "include: [grader.py]"})
        link = self.serve().students[0]
        self.assertEqual(
            result_of(link, post(link, "def echo(n): return n")[1]["id"])["score"], 100
        )
        status, refusal = post(link, "int main() {}", "a.c")
        self.assertEqual(status, 400)
        self.assertIn("Python", json.dumps(refusal))
        body = {"task": "echo", "filename": "a.py", "source": "pass", "input": "1"}
        self.assertEqual(fetch(f"{link}/runs", body)[0], 400)
        text = "open('grader.py').read().split()[-1]"
        for action in (f"return {text}", f"exit({text})", f"raise ValueError({text})", "1 / 0"):
            source = f"def echo(n): {action}"
            self.assertNotIn("JURY", json.dumps(run_of(link, source)))
            number = post(link, source)[1]["id"]
            self.assertNotIn("JURY", json.dumps(result_of(link, number)))
            self.assertNotIn("JURY", fetch(f"{link}/view?open={number}")[1])

    def test_an_own_input_is_run_with_the_grader_that_is_handed_out(self) -> None:
        handed_out = "import echo\nprint('given', echo.echo(int(input())))\n"
        keys = "include: [grader.py]"
        self.write({"grader.py": GRADER, "attachments/grader.py": handed_out, "trojka.yaml": keys})
        ran = run_of(self.serve().students[0], "def echo(n): return n", input="7")
        self.assertEqual(ran["output"], "given 7\n")
