# Sweeps the players from the worst best place to the best.
# Scores: 35 15 60
import sys


def main() -> None:
    size, *numbers = map(int, sys.stdin.buffer.read().split())
    places = [[0, 0, 0] for _ in range(size)]
    for index, player in enumerate(numbers):
        places[player - 1][index // size] = index % size
    groups: list[list[int]] = [[] for _ in range(size)]
    for player, held in enumerate(places):
        groups[min(held)].append(player)

    matches = [0, 0, 0]
    wins = [0] * size
    weaker: dict[tuple[int, ...], int] = {}  # by their order of the courts
    for place in reversed(range(size)):
        group = groups[place]
        for index, player in enumerate(group):
            held = places[player]
            for (first, second, third), count in weaker.items():
                court = first if held[first] == place else second
                matches[court if held[court] == place else third] += count
                wins[player] += count
            for rival in group[:index]:
                pairs = [sorted(pair) for pair in zip(held, places[rival], strict=True)]
                court = pairs.index(min(pairs))
                matches[court] += 1
                wins[player if held[court] == place else rival] += 1
        for player in group:
            order = tuple(sorted(range(3), key=places[player].__getitem__))
            weaker[order] = weaker.get(order, 0) + 1
    print(*matches)
    print(*wins)


main()
