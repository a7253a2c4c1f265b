# verdict: accepted
# Runs 32 searches at once, one for each set of snakes that may be crossed, as the
# bits of an integer. States wait in a bucket for each number of steps, and the
# permitted snakes are paid for at the goal.
from __future__ import annotations

import sys

MAX_SNAKES = 5
SNAKE_SETS = range(1 << MAX_SNAKES)
EVERY_SEARCH = (1 << len(SNAKE_SETS)) - 1
SEARCHES_PERMITTING = [
    sum(1 << permitted for permitted in SNAKE_SETS if permitted >> snake & 1)
    for snake in range(MAX_SNAKES)
]


def fewest_snakes(searches: int) -> int:
    return min(f"{each:b}".count("1") for each in SNAKE_SETS if searches >> each & 1)


def least_minutes(rows: list[str], kinds: int) -> int | None:
    width = len(rows) + 1
    board = "#" * width + "#".join(rows) + "#" * (width + 1)
    area = len(board)
    admitted = [0 if cell == "#" else EVERY_SEARCH for cell in board]
    snakes = [index for index, cell in enumerate(board) if cell == "S"]
    for index, searches in zip(snakes, SEARCHES_PERMITTING):
        admitted[index] = searches

    # A state is keys * area + cell.
    still_admitted = admitted * (kinds + 1)
    holds_next_key = [
        keys < kinds and cell == digit
        for keys, digit in enumerate("123456789 "[: kinds + 1])
        for cell in board
    ]
    goal = kinds * area + board.index("T")
    first_reached: dict[int, int] = {}
    times = []
    bucket = {board.index("K"): EVERY_SEARCH}
    steps = 0
    while bucket:
        if goal in bucket:
            times.append(steps + fewest_snakes(bucket[goal]))
        following: dict[int, int] = {}
        for state, searches in bucket.items():
            # Avoiding snakes cannot make up for so many extra steps.
            if steps - first_reached.setdefault(state, steps) >= MAX_SNAKES:
                continue
            for near in (state - width, state + 1, state + width, state - 1):
                if holds_next_key[near]:
                    near += area
                fresh = searches & still_admitted[near]
                if fresh:
                    still_admitted[near] ^= fresh
                    following[near] = following.get(near, 0) | fresh
        bucket = following
        steps += 1
    return min(times, default=None)


def main() -> None:
    words = iter(sys.stdin.read().split())
    for word in words:
        size, kinds = int(word), int(next(words))
        if size == 0:
            break
        answer = least_minutes([next(words) for _ in range(size)], kinds)
        print("impossible" if answer is None else answer)


if __name__ == "__main__":
    main()
