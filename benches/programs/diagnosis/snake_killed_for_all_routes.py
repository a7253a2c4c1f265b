# mistake: One set of dead snakes is shared by all routes, so a fight on one route clears the way for the others.
# fix: Give each search state its own set of dead snakes.
# causes: snakes-die-for-everyone, unpaid-fight
import heapq
import sys


def run(n: int, m: int) -> str:
    board = {(i, j): ch for i in range(n) for j, ch in enumerate(input().strip())}
    start = next(p for p, ch in board.items() if ch == "K")
    best = {(start, 0): 0}
    todo = [(0, start, 0)]
    killed: set[tuple[int, int]] = set()
    while todo:
        cost, (i, j), keys = heapq.heappop(todo)
        if board[i, j] == "T" and keys == m:
            return str(cost)
        for p in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
            ch = board.get(p, "#")
            if ch == "#":
                continue
            total = cost + 1
            if ch == "S" and p not in killed:
                killed.add(p)
                total += 1
            held = keys + (ch == str(keys + 1))
            if total < best.get((p, held), sys.maxsize):
                best[p, held] = total
                heapq.heappush(todo, (total, p, held))
    return "impossible"


while (header := input().split())[0] != "0":
    print(run(int(header[0]), int(header[1])))
