"""Holds the solver's certificates to the checker, and the checker to the solver's optima."""

import itertools
import json
import random
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

from product import COMMAND, ROOT, output_of, run, task_file

sys.path.append(str(task_file("vrtic", "")))
import check_certificate  # noqa: E402

STORED = ROOT / "bench/vrtic"


def numbers_of(text: str) -> list[int]:
    return [int(word) for word in text.split()]


def close_call(generator: random.Random, cycles: int) -> list[int]:
    """Makes an input whose bags lie in clusters that the cycles nearly fill."""
    kinds = [generator.randint(1, generator.choice([3, 9, 30])) for _ in range(6)]
    lengths = [generator.choice(kinds) for _ in range(cycles)]
    friends, bags, value = [], [], 0
    for length in lengths:
        friends += [len(friends) + (step + 1) % length + 1 for step in range(length)]
    cuts = {end + generator.choice([0, 0, 0, 1]) for end in itertools.accumulate(lengths[::-1])}
    for index in range(len(friends)):
        is_cut = index in cuts and generator.random() < 0.5
        value += generator.randint(0, 60 if is_cut else 6)
        bags.append(value)
    return [len(friends), *friends, *bags]


def is_accepted(numbers: list[int], certificate: dict[str, Any], **changes: object) -> bool:
    try:
        return bool(check_certificate.check(numbers, certificate | changes, []))
    except (ValueError, LookupError):
        return False


class Certificates(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / "proof.json"

    def solve(self, numbers: list[int]) -> tuple[dict[str, Any], list[int]]:
        flags = ("--time-limit", 600, "--certificate", self.file)
        output = output_of(COMMAND, "solve", "vrtic", *flags, feed=" ".join(map(str, numbers)))
        return json.loads(self.file.read_text()), numbers_of(output)

    def assert_proved_and_no_more(self, numbers: list[int]) -> dict[str, Any]:
        certificate, output = self.solve(numbers)
        self.assertIn("is optimal", check_certificate.check(numbers, certificate, output))
        self.assertFalse(is_accepted(numbers, certificate, lower_bound=output[0] + 1))
        return certificate.get("proof", {})

    def test_every_stored_input_gets_a_whole_proof(self) -> None:
        proofs = [
            self.assert_proved_and_no_more(numbers_of(path.read_text()))
            for path in STORED.glob("*/*.in")
        ]
        self.assertEqual({proof["method"] for proof in proofs}, {"weights", "counts", "cases"})
        self.assertLess({"limit", "modulus"}, set().union(*proofs))

    def test_random_inputs_get_whole_proofs(self) -> None:
        generator = random.Random(1)
        proofs = [
            self.assert_proved_and_no_more(close_call(generator, generator.randint(1, 40)))
            for _ in range(300)
        ]
        self.assertGreater(sum(bool(proof.get("cases")) for proof in proofs), 10)

    def test_no_proof_is_accepted_for_a_bound_above_the_optimum(self) -> None:
        generator = random.Random(2)
        proofs: list[dict[str, Any]] = [{"method": "counts"}]
        true_ones = 0
        for _ in range(100):
            numbers = close_call(generator, generator.randint(1, 10))
            certificate, output = self.solve(numbers)
            proofs.append(certificate.get("proof", proofs[0]))
            for proof in proofs[-10:] + proofs[:1] + [forged(generator) for _ in range(20)]:
                above = is_accepted(numbers, certificate, lower_bound=output[0] + 1, proof=proof)
                self.assertFalse(above, (numbers, proof))
                true_ones += output[0] > 0 and is_accepted(numbers, certificate, proof=proof)
        self.assertGreater(true_ones, 500)

    def test_released_certificates_stay_valid_until_altered(self) -> None:
        alterations = {
            "contest/parity": {"weights": {}},
            "contest/searched-3": {"cases": []},
            "large/lattice": {"residues": {}},
            "large/three-partition": {"weights": {}},
            "climbed/ratio-1": {"method": "cases", "cases": []},
        }
        for name, change in alterations.items():
            numbers = numbers_of((STORED / f"{name}.in").read_text())
            stored = ROOT / f"tests/compatibility/certificates-1/{Path(name).name}.json"
            certificate = json.loads(stored.read_text())
            self.assertTrue(is_accepted(numbers, certificate), name)
            altered = certificate["proof"] | change
            self.assertFalse(is_accepted(numbers, certificate, proof=altered), name)

    def test_an_unproved_answer_gets_only_its_lower_bound(self) -> None:
        source, answer = STORED / "large/short-cycles.in", self.folder / "answer"
        flags = ("--time-limit", 0, "--certificate", self.file, "-o", answer)
        output_of(COMMAND, "solve", "vrtic", source, *flags, code=4)
        checker = (sys.executable, check_certificate.__file__, source, self.file)
        self.assertIn("only a lower bound", output_of(*checker))
        self.assertIn("is not proved optimal", output_of(*checker, answer))
        honest = self.file.read_text()
        for old, new, fault in [
            ("false", "true", "the output achieves"),
            ('"version":1', '"version":2', "version 2 needs a newer checker"),
            ('"lower_bound"', '"bound"', "malformed"),
            ("}", "", "Expecting"),
        ]:
            self.file.write_text(honest.replace(old, new))
            finished = run(*checker, answer)
            self.assertEqual(finished.returncode, 1)
            self.assertRegex(finished.stderr.decode(), f"^Rejected: .*{fault}")

    def test_an_output_must_achieve_its_claim_with_the_bags(self) -> None:
        numbers = [3, 2, 1, 3, 1, 2, 9]
        certificate, _ = self.solve(numbers)
        for output, fault in [([1, 1, 9, 2], "achieves 8"), ([1, 1, 2, 2], "share out")]:
            with self.assertRaisesRegex(ValueError, fault):
                check_certificate.check(numbers, certificate, output)

    def test_a_failed_run_leaves_the_file_as_it_was(self) -> None:
        self.file.write_text("earlier")
        for task in ("vrtic", "tenis"):
            output_of(COMMAND, "solve", task, "--certificate", self.file, feed="1 1 x", code=2)
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["earlier"])


def forged(generator: random.Random) -> dict[str, Any]:
    def small_numbers() -> dict[str, int]:
        return {str(length): generator.randint(-3, 3) for length in range(1, 31)}

    keys = {
        "weights": small_numbers(),
        "residues": small_numbers(),
        "modulus": generator.randint(1, 4),
        "limit": generator.randint(0, 60),
        "shortest": generator.randint(2, 12),
    }
    chosen = {key: value for key, value in keys.items() if generator.random() < 0.6}
    return chosen | {"method": generator.choice(["weights", "cases"]), "cases": []}
