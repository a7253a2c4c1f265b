# Dijkstra on (cell, keys) keeping only labels (time, dead snakes) that no earlier label beats.
import heapq
import sys
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass
class Maze:
    side: int
    kinds: int
    rooms: str

    def exits(self, at: int) -> Iterator[int]:
        row, col = divmod(at, self.side)
        if row > 0:
            yield at - self.side
        if row + 1 < self.side:
            yield at + self.side
        if col > 0:
            yield at - 1
        if col + 1 < self.side:
            yield at + 1

    def fastest(self) -> int:
        rooms = self.rooms
        area = len(rooms)
        links = [[b for b in self.exits(a) if rooms[b] != "#"] for a in range(area)]
        snake = [0] * area
        for order, at in enumerate(a for a in range(area) if rooms[a] == "S"):
            snake[at] = 1 << order
        labels: list[list[tuple[int, int]]] = [[] for _ in range(area * 10)]
        heap = [(0, 0, rooms.index("K"), 0)]
        while heap:
            time, dead, at, held = heapq.heappop(heap)
            if rooms[at] == "T" and held == self.kinds:
                return time
            wanted = str(held + 1)
            for to in links[at]:
                now_dead = dead | snake[to]
                now = time + 1 + (now_dead != dead)
                now_held = held + (rooms[to] == wanted)
                rivals = labels[to * 10 + now_held]
                for then, then_dead in rivals:
                    # The rival could still kill the missing snakes, a minute each.
                    if then + (now_dead & ~then_dead).bit_count() <= now:
                        break
                else:
                    rivals.append((now, now_dead))
                    heapq.heappush(heap, (now, now_dead, to, now_held))
        return -1


def read_mazes() -> Iterator[Maze]:
    words = sys.stdin.read().split()
    at = 0
    while at < len(words) and words[at] != "0":
        side = int(words[at])
        yield Maze(side, int(words[at + 1]), "".join(words[at + 2 : at + 2 + side]))
        at += side + 2


if __name__ == "__main__":
    for maze in read_mazes():
        minutes = maze.fastest()
        print(minutes if minutes >= 0 else "impossible")
