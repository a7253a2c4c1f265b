import sys
from collections import deque
from typing import List, Optional

INF = float("inf")


class Solution:
    def __init__(self, rows: List[str], kinds: int) -> None:
        self.n = len(rows)
        self.kinds = kinds
        self.rows = rows
        self.snake_no = {}
        self.table = {}
        self.pending = deque()

    def offer(self, r: int, c: int, keys: int, alive: str, time: int) -> None:
        if not (0 <= r < self.n and 0 <= c < self.n):
            return
        room = self.rows[r][c]
        if room == "#":
            return
        if room == "S":
            i = self.snake_no[r, c]
            if alive[i] == "y":
                alive = alive[:i] + "n" + alive[i + 1:]
                time += 1
        elif keys < self.kinds and room == "%d" % (keys + 1):
            keys += 1
        slot = (r, c, keys)
        if time < self.table.get(slot, INF):
            self.table[slot] = time
            self.pending.append((r, c, keys, alive, time))

    def run(self) -> Optional[int]:
        for r, row in enumerate(self.rows):
            for c, room in enumerate(row):
                if room == "S":
                    self.snake_no[r, c] = len(self.snake_no)
                elif room == "K":
                    self.offer(r, c, 0, "yyyyy", 0)
        arrivals = []
        while self.pending:
            r, c, keys, alive, time = self.pending.popleft()
            if keys == self.kinds and self.rows[r][c] == "T":
                arrivals.append(time)
                continue
            self.offer(r, c + 1, keys, alive, time + 1)
            self.offer(r, c - 1, keys, alive, time + 1)
            self.offer(r + 1, c, keys, alive, time + 1)
            self.offer(r - 1, c, keys, alive, time + 1)
        return min(arrivals, default=None)


def main() -> None:
    read = sys.stdin.readline
    while True:
        head = read().split()
        if not head or head == ["0", "0"]:
            return
        rows = [read().rstrip() for _ in range(int(head[0]))]
        print(Solution(rows, int(head[1])).run() or "impossible")


main()
