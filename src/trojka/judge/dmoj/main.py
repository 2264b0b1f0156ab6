"""Stands in for the DMOJ judge, which a checker module expects to be loaded by.

The arguments are the test's points, the checker's own arguments as JSON, the batch's number, and
a word that is empty unless the data is binary. It prints whether the output passed and its points,
and then the checker's reason.
"""

import importlib
import json
import sys
import types
from pathlib import Path


class CheckerResult:
    def __init__(
        self,
        passed: object,
        points: float,
        feedback: object = None,
        extended_feedback: object = None,
    ) -> None:
        self.passed, self.points = passed, points
        self.feedback, self.extended_feedback = feedback, extended_feedback


def standard(output: bytes, answer: bytes, **_: object) -> bool:
    def words(text: bytes) -> list[list[bytes]]:
        return [line.split() for line in text.splitlines() if line.split()]

    return words(output) == words(answer)


def utf8bytes(text: object) -> object:
    return text.encode() if isinstance(text, str) else text


def utf8text(text: object, errors: str = "strict") -> object:
    return text.decode(errors=errors) if isinstance(text, bytes) else text


MODULES: dict[str, dict[str, object]] = {
    "dmoj": {},
    "dmoj.utils": {},
    "dmoj.checkers": {},
    "dmoj.result": {"CheckerResult": CheckerResult},
    "dmoj.error": {"InternalError": RuntimeError},
    "dmoj.checkers.standard": {"check": standard},
    "dmoj.utils.unicode": {"utf8bytes": utf8bytes, "utf8text": utf8text},
}
for name, members in MODULES.items():
    module = sys.modules[name] = types.ModuleType(name)
    vars(module).update(members)
    parent, _, child = name.rpartition(".")
    if parent:
        setattr(sys.modules[parent], child, module)

worth = float(sys.argv[1])
report, sys.stdout = sys.stdout, sys.stderr
checker = importlib.import_module("checker")
try:
    result = checker.check(
        Path("output").read_bytes(),
        Path("answer").read_bytes(),
        judge_input=Path("input").read_bytes(),
        point_value=worth,
        batch=int(sys.argv[3]),
        binary_data=bool(sys.argv[4]),
        **json.loads(sys.argv[2], strict=False),
    )
except UnicodeDecodeError:
    result = False
if not isinstance(result, CheckerResult):
    result = CheckerResult(result, worth if result else 0)
print(int(bool(result.passed)), float(result.points), file=report)
print(result.feedback or "", file=report)
