import heapq


def solve(n, m, grid):
    snakes = {}
    for i in range(n):
        for j in range(n):
            if grid[i][j] == 'K':
                sx, sy = i, j
            elif grid[i][j] == 'S':
                snakes[(i, j)] = len(snakes)
    heap = [(0, sx, sy, 0, 0)]
    visited = {(sx, sy, 0)}
    while heap:
        t, x, y, key, mask = heapq.heappop(heap)
        if grid[x][y] == 'T' and key == m:
            return t
        for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < n and grid[nx][ny] != '#':
                nt, nkey, nmask = t + 1, key, mask
                if grid[nx][ny] == 'S':
                    b = 1 << snakes[(nx, ny)]
                    if not mask & b:
                        nmask |= b
                        nt += 1
                elif key < m and grid[nx][ny] == str(key + 1):
                    nkey += 1
                if (nx, ny, nkey) not in visited:
                    visited.add((nx, ny, nkey))
                    heapq.heappush(heap, (nt, nx, ny, nkey, nmask))
    return 'impossible'


while True:
    n, m = map(int, input().split())
    if n == 0 and m == 0:
        break
    print(solve(n, m, [input().strip() for _ in range(n)]))
