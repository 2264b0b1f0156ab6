"""Runs the built command, as a user's script would."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMMAND = os.environ.get("TROJKA", str(ROOT / "build/release/trojka"))
TASKS = ("vrtic", "tenis", "hop")


def run(*arguments: object, feed: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(
        [str(argument) for argument in arguments],
        input=feed,
        capture_output=True,
        timeout=900,
        check=False,
    )


def output_of(*arguments: object, feed: str = "", code: int = 0) -> str:
    finished = run(*arguments, feed=feed.encode())
    if finished.returncode != code:
        raise AssertionError(f"{arguments}: {(finished.stdout + finished.stderr).decode()}")
    return finished.stdout.decode()


def trojka(*arguments: object, feed: bytes = b"") -> bytes:
    """Returns standard output. Lost marks are no failure."""
    finished = run(COMMAND, *arguments, feed=feed)
    if finished.returncode > 1:
        raise AssertionError(finished.stderr.decode())
    return finished.stdout


def task_file(task: str, name: str) -> Path:
    return ROOT / "src/trojka/tasks" / task / name


def export(task: str, judge: str, parent: Path, *flags: str) -> Path:
    trojka("export", task, "--format", judge, "-o", parent / task, *flags)
    return parent / task


# This example of Vrtić runs out of time on dozens of tests. The other tasks have slow examples too.
TOO_LONG = "every_order.cpp"


def cpp_examples(task: str) -> list[Path]:
    examples = task_file(task, "submissions").glob("*.cpp")
    return sorted(example for example in examples if example.name != TOO_LONG)


def subtask_scores(task: str, example: str) -> list[float]:
    """Gives the scores on the example's second line, which ./test proves to be trojka's."""
    line = task_file(task, f"submissions/{example}").read_text().splitlines()[1]
    return [float(score) for score in line.split("Scores:")[1].split()]
