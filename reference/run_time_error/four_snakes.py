# verdict: crash
# cause: fifth-snake-overflows
# A heap search whose table has room for the 16 sets of four snakes, so stepping on a
# fifth raises IndexError.
from __future__ import annotations

import heapq
import sys


def rescue(rows: list[str], kinds: int) -> str:
    size = len(rows)
    board = "".join(rows)
    snakes = [index for index, cell in enumerate(board) if cell == "S"]
    seen = [bytearray(len(board) * (kinds + 1)) for _ in range(16)]
    heap = [(0, board.index("K"), 0, 0)]
    while heap:
        minutes, here, keys, dead = heapq.heappop(heap)
        if board[here] == "T" and keys == kinds:
            return str(minutes)
        y, x = divmod(here, size)
        for row, column in ((y, x - 1), (y, x + 1), (y - 1, x), (y + 1, x)):
            if not (0 <= row < size and 0 <= column < size):
                continue
            near = row * size + column
            cell = board[near]
            if cell == "#":
                continue
            held = keys + (keys < kinds and cell == str(keys + 1))
            killed = dead | 1 << snakes.index(near) if cell == "S" else dead
            if not seen[killed][held * len(board) + near]:
                seen[killed][held * len(board) + near] = True
                cost = 1 if killed == dead else 2
                heapq.heappush(heap, (minutes + cost, near, held, killed))
    return "impossible"


def main() -> None:
    words = iter(sys.stdin.read().split())
    for word in words:
        size, kinds = int(word), int(next(words))
        if size == 0:
            break
        print(rescue([next(words) for _ in range(size)], kinds))


if __name__ == "__main__":
    main()
