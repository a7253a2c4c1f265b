"""Assignment 4: shortest rescue in a maze with ordered keys and snakes."""

import sys
from collections import defaultdict
from typing import Dict, FrozenSet, Iterator, NamedTuple, Optional

DIRECTIONS = (1, 1j, -1, -1j)


class State(NamedTuple):
    position: complex
    wanted: str  # the keys still to collect, in order
    living: FrozenSet[complex]


class Palace:
    def __init__(self, rows, kinds: int) -> None:
        self.rooms: Dict[complex, str] = {
            complex(x, y): symbol
            for y, row in enumerate(rows)
            for x, symbol in enumerate(row)
            if symbol != "#"
        }
        self.keys = "123456789"[:kinds]

    def find(self, symbol: str):
        return [place for place, found in self.rooms.items() if found == symbol]

    def successors(self, state: State):
        """Yield (minutes, state) for every legal move."""
        for direction in DIRECTIONS:
            place = state.position + direction
            symbol = self.rooms.get(place)
            if symbol is None:
                continue
            if place in state.living:
                yield 2, State(place, state.wanted, state.living - {place})
            elif state.wanted.startswith(symbol):
                yield 1, State(place, state.wanted[1:], state.living)
            else:
                yield 1, State(place, state.wanted, state.living)

    def rescue_time(self) -> Optional[int]:
        goal = self.find("T")[0]
        timeline = defaultdict(list)
        timeline[0].append(State(self.find("K")[0], self.keys, frozenset(self.find("S"))))
        earliest = {}
        while timeline:
            clock = min(timeline)
            for state in timeline.pop(clock):
                if state.position == goal and not state.wanted:
                    return clock
                for minutes, following in self.successors(state):
                    label = (following.position, following.wanted)
                    arrival = clock + minutes
                    if label not in earliest or arrival < earliest[label]:
                        earliest[label] = arrival
                        timeline[arrival].append(following)
        return None


def read_palaces(stream) -> Iterator[Palace]:
    lines = (line.strip() for line in stream if line.strip())
    for header in lines:
        size, kinds = (int(part) for part in header.split())
        if size == 0:
            return
        yield Palace([next(lines) for _ in range(size)], kinds)


if __name__ == "__main__":
    for palace in read_palaces(sys.stdin):
        result = palace.rescue_time()
        print("impossible" if result is None else result)
