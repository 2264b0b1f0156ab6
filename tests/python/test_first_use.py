"""What a coach does first with an installed command, which the variable TROJKA may name."""

from lesson import RIGHT, LessonTest, fetch, post, result_of
from product import COMMAND, output_of
from test_kinds import INTERACTOR

STATEMENT = r"""\problemname{Echo}
Print $\frac{2n}{2}$, and \textbf{nothing else}.
"""


class FirstUse(LessonTest):
    def test_judges_an_interactive_task(self) -> None:
        task = self.folder / "echo"
        (task / "talk.py").write_text(INTERACTOR)
        (task / "trojka.yaml").write_text("interactor: {source: talk.py, protocol: kattis}")
        source = self.folder / "one.cpp"
        source.write_text('#include <cstdio>\nint main() { puts("1"); }\n')
        judged = output_of(COMMAND, "judge", task, source, "--no-diagnosis", code=1)
        self.assertIn("50 / 100", judged)

    def test_exports_a_new_task(self) -> None:
        task = self.folder / "sums"
        output_of(COMMAND, "new", task)
        for judge in ("dmoj", "kattis", "cms"):
            package = self.folder / judge
            output_of(COMMAND, "export", task, "--format", judge, "-o", package)
            right = task / "submissions/right.cpp"
            self.assertIn("100 / 100", output_of(COMMAND, "judge", package, right))

    def test_serves_a_statement_in_latex(self) -> None:
        (self.folder / "echo/problem.tex").write_text(STATEMENT)
        link = self.serve().students[0]
        page = fetch(link)[1]
        self.assertIn("<strong>nothing else</strong>", page)
        self.assertIn(r'data-tex="\frac{2n}{2}"', page)
        self.assertEqual(result_of(link, post(link, RIGHT)[1]["id"])["score"], 100)
