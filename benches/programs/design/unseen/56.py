import heapq
import sys


def solve(n, m, grid):
    start = next((r, c) for r in range(n) for c in range(n) if grid[r][c] == "K")
    heap = [(0, start[0], start[1], 0, ())]
    seen = set()
    while heap:
        time, r, c, keys, killed = heapq.heappop(heap)
        if grid[r][c] == "T" and keys == m:
            return time
        if (r, c, keys) in seen:
            continue
        seen.add((r, c, keys))
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if not (0 <= nr < n and 0 <= nc < n):
                continue
            cell = grid[nr][nc]
            if cell == "#":
                continue
            if cell == "S" and (nr, nc) not in killed:
                heapq.heappush(heap, (time + 2, nr, nc, keys, killed + ((nr, nc),)))
            elif keys < m and cell == str(keys + 1):
                heapq.heappush(heap, (time + 1, nr, nc, keys + 1, killed))
            else:
                heapq.heappush(heap, (time + 1, nr, nc, keys, killed))
    return "impossible"


def main():
    words = iter(sys.stdin.read().split())
    for word in words:
        n, m = int(word), int(next(words))
        if n == 0:
            break
        print(solve(n, m, [next(words) for _ in range(n)]))


if __name__ == "__main__":
    main()
