# verdict: wrong-answer
# cause: seen-ignores-snakes
# A heap search in which each route carries the snakes it has killed, but the visited
# set holds only position and keys.
from __future__ import annotations

import heapq
import sys

Position = tuple[int, int]


def rescue(cells: dict[Position, str], kinds: int) -> str:
    start = next(position for position, cell in cells.items() if cell == "K")
    heap: list[tuple[int, Position, int, tuple[Position, ...]]] = [(0, start, 0, ())]
    seen = set()
    while heap:
        minutes, here, keys, dead = heapq.heappop(heap)
        if cells[here] == "T" and keys == kinds:
            return str(minutes)
        if (here, keys) in seen:
            continue
        seen.add((here, keys))
        y, x = here
        for near in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
            cell = cells.get(near, "#")
            if cell == "S" and near not in dead:
                heapq.heappush(heap, (minutes + 2, near, keys, (*dead, near)))
            elif keys < kinds and cell == str(keys + 1):
                heapq.heappush(heap, (minutes + 1, near, keys + 1, dead))
            elif cell != "#":
                heapq.heappush(heap, (minutes + 1, near, keys, dead))
    return "impossible"


def main() -> None:
    words = iter(sys.stdin.read().split())
    for word in words:
        size, kinds = int(word), int(next(words))
        if size == 0:
            break
        cells = {
            (y, x): cell for y in range(size) for x, cell in enumerate(next(words))
        }
        print(rescue(cells, kinds))


if __name__ == "__main__":
    main()
