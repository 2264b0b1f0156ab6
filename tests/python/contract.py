"""Records what an installed trojka promises in its manual, and compares two such records.

To record a release:  python3 contract.py PREFIX > ../compatibility/COMMIT.json
To list the breaks:   python3 contract.py PREFIX ../compatibility/COMMIT.json

A record leaves out wording, measurements, and each change that CHANGELOG.md announces.
"""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

import contract_commands
import contract_lesson
import contract_tasks
from contract_probe import COMPATIBILITY, Probe
from product import TASKS, output_of

INSTALLED = [
    "bin/trojka",
    "bin/trojka-serve",
    "share/trojka/check_certificate.py",
    "share/man",
    "share/bash-completion",
    "share/doc/trojka",
    "lib/trojka",
    "lib/cmake/trojka",
    *(f"include/trojka/tasks/{task}/{task}.hpp" for task in TASKS),
]


def installation(probe: Probe) -> None:
    probe.facts["installed"] = {path: (probe.prefix / path).exists() for path in INSTALLED}
    source, build = COMPATIBILITY / "client", probe.folder / "client"
    search = f"-DCMAKE_PREFIX_PATH={probe.prefix}"
    output_of("cmake", "-G", "Ninja", "-S", source, "-B", build, search)
    output_of("cmake", "--build", build)
    lines = output_of(build / "client").splitlines()
    probe.facts["lines of the library's client"] = dict(enumerate(lines, 1))


OBSERVERS = [
    installation,
    *contract_commands.OBSERVERS,
    *contract_tasks.OBSERVERS,
    *contract_lesson.OBSERVERS,
]


def contract_of(prefix: Path) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        probe = Probe(prefix, Path(folder))
        for observe in OBSERVERS:
            observe(probe)
        # A stored record has only strings for keys.
        return json.loads(json.dumps(probe.facts))


def breaks(released: object, current: object, place: str = "") -> list[str]:
    """Lists each released fact that is gone or has changed. An object may gain keys."""
    if isinstance(released, list) and isinstance(current, list) and len(released) == len(current):
        released, current = dict(enumerate(released)), dict(enumerate(current))
    if not isinstance(released, dict) or not isinstance(current, dict):
        same = json.dumps(released) == json.dumps(current)
        return [] if same else [f"{place} was {released!r}, and is {current!r}"]
    found = []
    for key, value in released.items():
        inner = f"{place} > {key}"
        found += breaks(value, current[key], inner) if key in current else [f"{inner} is gone"]
    return found


def main(prefix: str, record: str = "") -> str | None:
    facts = contract_of(Path(prefix).resolve())
    if record:
        return "\n".join(breaks(json.loads(Path(record).read_text()), facts)) or None
    lines = [json.dumps({name: fact}, ensure_ascii=False)[1:-1] for name, fact in facts.items()]
    print("{\n" + ",\n".join(lines) + "\n}")
    return None


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
