# mistake: Infinity is 2*N*N, but a route can cross the maze once per key; longer answers print impossible.
# fix: Use a really large infinity, such as 10 ** 9.
# causes: small-infinity, long-route, long-for-its-size
import sys
from heapq import heappop, heappush


def solve(n: int, m: int, grid: list[str]) -> int | str:
    snakes: dict[tuple[int, int], int] = {}
    for i, row in enumerate(grid):
        for j, ch in enumerate(row):
            if ch == "K":
                start = (i, j, 0, 0)
            elif ch == "S":
                snakes[i, j] = 1 << len(snakes)
    dist = {start: 0}
    heap = [(0, start)]
    while heap:
        t, state = heappop(heap)
        if t > dist[state]:
            continue
        i, j, keys, dead = state
        if grid[i][j] == "T" and keys == m:
            return t
        for a, b in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
            if not (0 <= a < n and 0 <= b < n):
                continue
            ch = grid[a][b]
            if ch == "#":
                continue
            nt, nkeys, ndead = t + 1, keys, dead
            if ch == "S" and not dead & snakes[a, b]:
                nt += 1
                ndead = dead | snakes[a, b]
            elif ch.isdigit() and int(ch) == keys + 1:
                nkeys += 1
            new = (a, b, nkeys, ndead)
            if nt < dist.get(new, n * n * 2):
                dist[new] = nt
                heappush(heap, (nt, new))
    return "impossible"


def main() -> None:
    words = iter(sys.stdin.read().split())
    while True:
        n, m = int(next(words)), int(next(words))
        if n == 0:
            break
        grid = [next(words) for _ in range(n)]
        print(solve(n, m, grid))


main()
