# mistake: Bounds are left to IndexError, so index -1 leads to the opposite edge of the maze.
# fix: Reject negative rows and columns explicitly.
# causes: edges
import sys
from collections import deque


def solve(grid: list[str], m: int) -> int:
    n = len(grid)
    cells = [(r, c) for r in range(n) for c in range(n)]
    snakes = [(r, c) for r, c in cells if grid[r][c] == "S"]
    queue = deque((r, c, 0, 0, 0) for r, c in cells if grid[r][c] == "K")
    seen = [[bytearray(320) for _ in range(n)] for _ in range(n)]
    while queue:
        r, c, keys, dead, time = queue.popleft()
        if grid[r][c] == "T" and keys == m:
            return time
        if grid[r][c] == "S":
            bit = 1 << snakes.index((r % n, c % n))
            if not dead & bit:
                queue.append((r, c, keys, dead | bit, time + 1))
                continue
        if grid[r][c] == str(keys + 1):
            keys += 1
        slot = keys * 32 + dead
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            try:
                room = grid[y][x]
            except IndexError:
                continue
            if room != "#" and not seen[y][x][slot]:
                seen[y][x][slot] = 1
                queue.append((y, x, keys, dead, time + 1))
    return -1


def main() -> None:
    words = iter(sys.stdin.read().split())
    while n := int(next(words)):
        m = int(next(words))
        result = solve([next(words) for _ in range(n)], m)
        print("impossible" if result < 0 else result)


main()
