import sys
from collections import namedtuple
from queue import Queue

State = namedtuple("State", "time row col keys killed")
MOVES = [(1, 0), (0, -1), (0, 1), (-1, 0)]


def find_start(maze):
    for r, line in enumerate(maze):
        for c, ch in enumerate(line):
            if ch == "K":
                return r, c


def neighbours(maze, state, total):
    size = len(maze)
    for dr, dc in MOVES:
        r, c = state.row + dr, state.col + dc
        if r not in range(size) or c not in range(size) or maze[r][c] == "#":
            continue
        new = state._replace(time=state.time + 1, row=r, col=c)
        if maze[r][c] == "S" and (r, c) not in state.killed:
            new = new._replace(time=new.time + 1, killed=state.killed | {(r, c)})
        elif state.keys < total and maze[r][c] == chr(ord("1") + state.keys):
            new = new._replace(keys=state.keys + 1)
        yield new


def bfs(maze, total):
    r, c = find_start(maze)
    first = State(0, r, c, 0, frozenset())
    waiting = Queue()
    waiting.put(first)
    seen = set()
    while not waiting.empty():
        state = waiting.get()
        place = (state.row, state.col, state.keys)
        if place in seen:
            continue
        seen.add(place)
        if maze[state.row][state.col] == "T" and state.keys == total:
            return state.time
        for new in neighbours(maze, state, total):
            waiting.put(new)
    return None


def main():
    words = iter(sys.stdin.read().split())
    for word in words:
        size, total = int(word), int(next(words))
        if size == 0:
            break
        result = bfs([next(words) for _ in range(size)], total)
        print("impossible" if result is None else result)


if __name__ == "__main__":
    main()
