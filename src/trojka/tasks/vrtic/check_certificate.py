#!/usr/bin/env python3
"""Checks that a certificate proves its lower bound for an input of Vrtić.

It shares no code with the solver, needs only the standard library, and computes exactly.
docs/certificate.md gives the format, and the reason why each test below is a proof.
"""

import argparse
import heapq
import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

Board = tuple[tuple[int, int], ...]  # each segment's length, and 1 if its end is loose
Pieces = Counter[int]  # the number of cycles of each length
Heaviest = Callable[[int], list[int]]  # the most that a size can weigh, for each residue
State = tuple[int, Board, frozenset[tuple[int, int]]]  # a depth, and the puzzle that is left

# This stands for minus infinity. Being finite, it can only make a proof fail.
NEVER = -(2**62)


def require(condition: object, fault: str) -> None:
    if not condition:
        raise ValueError(fault)


def whole(number: object, least: int = NEVER, most: int = -NEVER) -> int:
    if type(number) is not int or not least <= number <= most:
        raise ValueError(f"{number!r} is not a whole number from {least} to {most}")
    return number


def by_length(numbers: dict[str, object]) -> Counter[int]:
    return Counter({int(length): whole(number) for length, number in numbers.items()})


def cycles_of(friends: list[int]) -> Pieces:
    require(sorted(friends) == list(range(1, len(friends) + 1)), "the friends are no permutation")
    pieces: Pieces = Counter()
    seen = [False] * len(friends)
    for child in range(len(friends)):
        length = 0
        while not seen[child]:
            seen[child], child, length = True, friends[child] - 1, length + 1
        pieces[length] += 1
    del pieces[0]
    return pieces


def board_of(bags: list[int], threshold: int) -> Board:
    bags = sorted(bags)
    board, start = [], 0
    for cut in range(1, len(bags)):
        before, after, third = bags[cut - 1], bags[cut], bags[min(cut + 1, len(bags) - 1)]
        is_firm = after - before > threshold
        if is_firm or third - before > threshold >= third - after:
            board.append((cut - start, int(not is_firm)))
            start = cut
    return (*board, (len(bags) - start, 0))


def knapsack(
    pieces: Pieces, limit: int, weights: Pieces, residues: Pieces, modulus: int
) -> Heaviest:
    def density(length: int) -> Fraction:
        return Fraction(weights[length], length)

    lengths = sorted(length for length in pieces if length <= limit)
    densest = max(lengths, key=density, default=1)
    end = min(limit, densest * modulus * lengths[-1]) if lengths else limit
    rows = [[NEVER] * (end + 1) for _ in range(modulus)]
    rows[0][0] = 0
    for length in lengths:
        left, copies = min(end // length, pieces[length] if end == limit else end), 1
        while left > 0:
            size, weight = copies * length, copies * weights[length]
            added = [[entry + weight for entry in row] for row in rows]
            for index, row in enumerate(rows):
                row[size:] = map(
                    max, row[size:], added[(index - copies * residues[length]) % modulus]
                )
            left -= copies
            copies = min(2 * copies, left)
    highest_density = max(map(density, pieces))

    @cache
    def heaviest(size: int) -> list[int]:
        if size > limit:
            return [size * highest_density // 1] * modulus
        bulk = max(0, (size - end + densest - 1) // densest)
        return [
            rows[(index - bulk * residues[densest]) % modulus][size - bulk * densest]
            + bulk * weights[densest]
            for index in range(modulus)
        ]

    return heaviest


def weighing(
    board: Board, pieces: Pieces, proof: dict[str, Any]
) -> Callable[[Board, Pieces], bool]:
    """Makes the test of whether some of the pieces outweigh every tiling of a part of the board."""
    weights, residues = by_length(proof.get("weights", {})), by_length(proof.get("residues", {}))
    modulus = whole(proof.get("modulus", 1), 1, 100)
    limit = whole(proof.get("limit", max(map(sum, board))), 0, 10**8)
    heaviest = knapsack(pieces, limit, weights, residues, modulus)

    def is_too_heavy(board: Board, pieces: Pieces) -> bool:
        best = {(0, 0): 0}  # by the cells lent across the last cut, and the residue so far
        for length, loose in board:
            earlier, best = best, {}
            for (lent, residue), weight in earlier.items():
                for borrowed in range(max(0, lent - length), loose + 1):
                    for step, more in enumerate(heaviest(length + borrowed - lent)):
                        key = borrowed, (residue + step) % modulus
                        best[key] = max(best.get(key, NEVER), weight + more)
        residue = sum(residues[length] * count for length, count in pieces.items()) % modulus
        return best[0, residue] < sum(weights[length] * count for length, count in pieces.items())

    return is_too_heavy


def check_weights(board: Board, pieces: Pieces, proof: dict[str, Any]) -> None:
    if "shortest" in proof:
        shortest = whole(proof["shortest"], 2)
        board = tuple(
            segment if sum(after) >= shortest else (sum(segment), 0)
            for segment, after in zip(board, (*board[1:], (0, 0)), strict=True)
            if sum(segment) >= shortest
        )
        pieces = Counter({length: pieces[length] for length in pieces if length >= shortest})
        spare = sum(length for length, _ in board) - sum(pieces.elements())
        if spare < 0:
            return
        pieces += Counter({1: spare})
    require(weighing(board, pieces, proof)(board, pieces), "some tiling is heavy enough")


def check_counts(board: Board, pieces: Pieces, _proof: dict[str, Any]) -> None:
    latest_end: list[int] = []  # of a piece that starts at each cell
    for length, loose in board:
        latest_end += [len(latest_end) + length + loose] * length
    digits, unit = [], 1  # a state is the counts of the pieces laid, as one number in mixed radix
    for length, count in pieces.items():
        digits.append((length, unit, unit * count, unit * (count + 1)))
        unit *= count + 1
    positions, states_at = [0], {0: {0}}
    while positions:
        position = heapq.heappop(positions)
        require(position < len(latest_end), "the cycles tile the board")
        states = states_at.pop(position)
        for length, unit, full, radix in digits:
            end = position + length
            if end > latest_end[position]:
                continue
            reached = {state + unit for state in states if state % radix < full}
            if end in states_at:
                states_at[end] |= reached
            elif reached:
                states_at[end] = reached
                heapq.heappush(positions, end)


def fillings(pieces: Pieces, size: int) -> Iterator[Pieces]:
    """Lists the ways to fill the size in which no several pieces sum to one that is left."""
    lengths = sorted(length for length in pieces if length <= size)
    can_fill = [1]  # as bits, the sums of the first few lengths
    for length in lengths:
        sums = can_fill[-1]
        for _ in range(min(pieces[length], size // length)):
            sums |= sums << length & (2 << size) - 1
        can_fill.append(sums)
    stack: list[tuple[int, int, int, int, dict[int, int]]] = [(len(lengths), size, 0, 0, {})]
    while stack:
        kinds, room, sums, longer_left, taken = stack.pop()
        if room == 0:
            yield Counter(taken)
            continue
        if not can_fill[kinds] >> room & 1:
            continue
        length = lengths[kinds - 1]
        for copies in range(min(pieces[length], room // length) + 1):
            left = longer_left | (copies < pieces[length]) << length
            filling = taken | {length: copies} if copies else taken
            stack.append((kinds - 1, room - copies * length, sums, left, filling))
            if sums << length & longer_left:
                break
            sums |= (sums | 1) << length


def check_cases(board: Board, pieces: Pieces, proof: dict[str, Any]) -> None:
    is_too_heavy = weighing(board, pieces, proof) if "weights" in proof else lambda *_: False
    sequence = sorted(range(len(board)), key=lambda index: board[index][0])

    def after(state: State, lent: int, borrowed: int, filling: Pieces) -> State:
        index, rest = sequence[state[0]], list(state[1])
        if index > 0:
            rest[index - 1] = rest[index - 1][0] + lent, 0
        if borrowed:
            rest[index + 1] = rest[index + 1][0] - 1, rest[index + 1][1]
        rest[index] = 0, 0
        return state[0] + 1, tuple(rest), frozenset((Counter(dict(state[2])) - filling).items())

    def successors(state: State) -> Iterator[State]:
        index = sequence[state[0]]
        length, loose = state[1][index]
        for lent in range(1 + state[1][index - 1][1]):
            for borrowed in range(max(0, lent - length), loose + 1):
                for filling in fillings(Counter(dict(state[2])), length + borrowed - lent):
                    yield after(state, lent, borrowed, filling)

    path: list[State] = [(0, board, frozenset(pieces.items()))]
    dead = set(path)
    for depth, lent, borrowed, filling in proof["cases"]:
        del path[whole(depth, 1, min(len(path), len(board) - 1)) :]
        path.append(after(path[-1], whole(lent, 0, 1), whole(borrowed, 0, 1), by_length(filling)))
        dead.add(path[-1])
    for state in dead:
        for rest in successors(state):
            is_dead = rest in dead or is_too_heavy(rest[1], Counter(dict(rest[2])))
            require(is_dead, f"a case at depth {rest[0]} is missing")


def check(numbers: list[int], certificate: dict[str, Any], output: list[int]) -> str:
    """Says what is proved, or raises an error. The output is empty if there is none."""
    require(certificate["format"] == "trojka-vrtic-certificate", "this is another format")
    require(certificate["version"] == 1, f"version {certificate['version']} needs a newer checker")
    size = whole(numbers[0], 1)
    require(len(numbers) == 1 + 2 * size, f"the input must have {1 + 2 * size} numbers")
    friends, bags = numbers[1 : size + 1], numbers[size + 1 :]
    bound, pieces = whole(certificate["lower_bound"], 0), cycles_of(friends)
    if bound > 0:
        methods = {"weights": check_weights, "counts": check_counts, "cases": check_cases}
        proof = certificate["proof"]
        methods[proof["method"]](board_of(bags, bound - 1), pieces, proof)
    proved = f"No distribution has a largest dissatisfaction below {bound}."
    if not output:
        return proved + ("" if certificate["optimal"] else " That is only a lower bound.")
    claim, given = output[0], output[1:]
    require(sorted(given) == sorted(bags), "the output does not share out the bags")
    achieved = max(abs(given[child] - given[friends[child] - 1]) for child in range(size))
    require(achieved == claim, f"the output claims {claim}, but achieves {achieved}")
    if claim == bound:
        return f"{proved}\nThe output is optimal."
    require(not certificate["optimal"], f"the output achieves {claim}, and not {bound}")
    return f"{proved}\nThe output achieves {claim}, and is not proved optimal."


def numbers_in(path: Path) -> list[int]:
    numbers = [int(word) for word in path.read_text(encoding="utf-8-sig").split()]
    require(numbers, f"{path} is empty")
    return numbers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("input", type=Path)
    parser.add_argument("certificate", type=Path)
    parser.add_argument("output", type=Path, nargs="?", help="also check this answer")
    paths = parser.parse_args()
    try:
        output = numbers_in(paths.output) if paths.output else []
        print(check(numbers_in(paths.input), json.loads(paths.certificate.read_bytes()), output))
    except (OSError, ValueError) as error:
        sys.exit(f"Rejected: {error}")
    except (LookupError, TypeError, AttributeError) as error:
        sys.exit(f"Rejected: the certificate is malformed: {error!r}")


if __name__ == "__main__":
    main()
