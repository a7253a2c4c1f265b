"""Print one legal input file for "Saving Tang Monk". Usage: generator.py SEED.

SEED modulo 12 picks the kind of file; see make_file.
"""

import random
import sys
from collections.abc import Callable

Cell = tuple[int, int]
Grid = list[list[str]]
Maze = tuple[int, Grid]
rng = random.Random()


def filled(n: int, ch: str) -> Grid:
    return [[ch] * n for _ in range(n)]


def find(grid: Grid, chars: str) -> list[Cell]:
    n = len(grid)
    return [(r, c) for r in range(n) for c in range(n) if grid[r][c] in chars]


def around(n: int, cell: Cell) -> list[Cell]:
    r, c = cell
    near = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return [(y, x) for y, x in near if 0 <= y < n and 0 <= x < n]


def put(grid: Grid, cells: list[Cell], items: str) -> None:
    for (r, c), ch in zip(cells, items, strict=False):
        grid[r][c] = ch


def scatter(grid: Grid, items: str, cells: list[Cell] | None = None) -> None:
    """Drop the items on random floor cells, as far as there is room."""
    pool = find(grid, ".") if cells is None else cells
    free = [(r, c) for r, c in pool if grid[r][c] == "."]
    put(grid, rng.sample(free, min(len(free), len(items))), items)


def digits(m: int) -> str:
    return "123456789"[:m]


def snakes() -> str:
    return "S" * rng.choice([0, 1, 2, 3, 4, 5, 5, 5, 5, 5])


def flood(grid: Grid, start: Cell) -> dict[Cell, Cell]:
    """Map each reachable cell to its BFS parent, nearest cells first."""
    parent = {start: start}
    order = [start]
    for cell in order:
        for r, c in around(len(grid), cell):
            if grid[r][c] != "#" and (r, c) not in parent:
                parent[r, c] = cell
                order.append((r, c))
    return parent


def long_path(grid: Grid) -> list[Cell]:
    first = list(flood(grid, rng.choice(find(grid, "."))))[-1]
    parent = flood(grid, first)
    path = [list(parent)[-1]]
    while path[-1] != first:
        path.append(parent[path[-1]])
    return path


def noise(n: int, density: float) -> Grid:
    grid = [
        ["#" if rng.random() < density else "." for _ in range(n)] for _ in range(n)
    ]
    r, c = rng.randrange(n), rng.randrange(n - 1)
    grid[r][c] = grid[r][c + 1] = "."
    return grid


def populate(grid: Grid, cells: list[Cell]) -> Maze:
    m = min(rng.choice([0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 9]), len(cells) - 2)
    if len(cells) < 12 and rng.random() < 0.7:
        m = min(m, rng.randrange(3))
    extra = rng.choice([0, 0, 1, m, 2 * m, len(cells) // 3]) if m else 0
    copies = "".join(rng.choices(digits(m), k=extra)) if extra else ""
    scatter(grid, "KT" + digits(m) + snakes() + copies, cells)
    return m, grid


def plain(n: int) -> Maze:
    """Random walls; usually everything lies in one connected part."""
    grid = noise(n, rng.choice([0, 0.1, 0.2, 0.3, 0.35]))
    cells = find(grid, ".")
    if rng.random() < 0.85:
        parts = [list(flood(grid, rng.choice(cells))) for _ in range(3)]
        part = max(parts, key=len)
        cells = part if len(part) >= 2 else cells
    return populate(grid, cells)


def labyrinth(n: int) -> Maze:
    """Narrow passages with a few loops."""
    grid = filled(n, "#")
    stack = [(rng.randrange(n), rng.randrange(n))]
    while stack:
        r, c = stack.pop()
        near = around(n, (r, c))
        if sum(grid[y][x] == "." for y, x in near) <= 1:
            grid[r][c] = "."
            rng.shuffle(near)
            stack += [(y, x) for y, x in near if grid[y][x] == "#"]
    walls = find(grid, "#")
    rng.shuffle(walls)
    put(grid, walls, "." * rng.randrange(n))
    return populate(grid, find(grid, "."))


def shuttle(n: int) -> Maze:
    """Trips to and fro across a band of snakes, so it matters which are dead."""
    grid = noise(n, rng.choice([0, 0.05, 0.15]))
    top = rng.randint(1, max(1, n - 3))
    band = range(top, top + (rng.randint(1, 2) if n > 3 else 1))
    gates = rng.sample(range(n), min(n, rng.randint(2, 4)))
    for r in band:
        grid[r] = ["." if c in gates else "#" for c in range(n)]
    sides = [
        [(r, c) for r in range(top) for c in range(n)],
        [(r, c) for r in range(band.stop, n) for c in range(n)],
    ]
    for side in sides:
        put(grid, rng.sample(side, 2), "..")
    m = rng.randint(1, 9)
    scatter(grid, "K", sides[0])
    scatter(grid, "T", sides[(m + 1) % 2])
    scatter(grid, "SSSSS", [(r, c) for r in band for c in gates])
    for i, key in enumerate(digits(m), 1):
        scatter(grid, key * rng.choice([1, 1, 2]), sides[i % 2])
    present = [key for key in digits(m) if find(grid, key)]
    while digits(m) != "".join(present[:m]):
        put(grid, find(grid, str(m)), "." * 2)
        m -= 1
    return m, grid


def spoil(maze: Maze) -> Maze:
    """Remove a kind of key, or wall in the start, the goal or a kind of key."""
    m, grid = maze
    if m and rng.random() < 0.4:
        cells = find(grid, str(rng.choice([1, m, rng.randint(1, m)])))
        put(grid, cells, "." * len(cells))
    else:
        for cell in find(grid, rng.choice("KTT" + digits(m)[-1:])):
            for r, c in around(len(grid), cell):
                if grid[r][c] not in "KT":
                    grid[r][c] = "#"
    return m, grid


def corridor(n: int, diagonal: bool, m: int = 9) -> Maze:
    """One winding corridor with the keys at alternate ends."""
    grid = filled(n, ".")
    if diagonal:
        lines = [
            [(r, s - r) for r in range(n) if 0 <= s - r < n]
            for s in range(rng.randint(2, 4), 2 * n - 3, 3)
        ]
    else:
        lines = [[(r, c) for c in range(n)] for r in range(1, n, 2)]
    for i, line in enumerate(lines):
        put(grid, line[1:] if i % 2 else line[:-1], "#" * n)
    path = long_path(grid)
    items = "K" + digits(m) + "T"
    put(grid, path, items[::2])
    put(grid, path[::-1], items[1::2])
    scatter(grid, "SSSSS", path)
    return m, grid


def corners(n: int) -> Maze:
    """An open hall with the keys in opposite corners."""
    grid = filled(n, ".")
    cells = sorted(find(grid, "."), key=sum)
    put(grid, cells, "K2468T")
    put(grid, cells[::-1], "13579")
    scatter(grid, "SSSSS", rng.choice([cells, cells[:15], cells[-15:]]))
    return 9, grid


def carpet(n: int) -> Maze:
    """Keys on nearly every cell: very wide search frontiers."""
    grid = filled(n, ".")
    m = rng.choice([1, 2, 5, 9, 9])
    mid = n // 2
    put(grid, [(mid, mid), (n - 1, n - 1)], "KT")
    scatter(grid, "SSSSS", [(mid + r, mid + c) for r in (-1, 0, 1) for c in (-1, 0, 1)])
    scatter(grid, "".join(rng.choices(digits(m), k=n * n * 9 // 10)))
    return m, grid


def small(low: int, high: int) -> Maze:
    n = rng.randint(low, high)
    makers: list[Callable[[int], Maze]] = [plain, plain]
    if n >= 3:
        makers += [labyrinth, shuttle]
    maze = rng.choice(makers)(n)
    return spoil(maze) if rng.random() < 0.07 else maze


def large() -> Maze:
    n = rng.choice([100, 100, 100, 99, rng.randint(60, 100)])
    maze = rng.choice([plain, labyrinth, shuttle, corners, carpet])(n)
    return spoil(maze) if rng.random() < 0.15 else maze


def make_file(kind: int) -> list[Maze]:
    if kind == 0:
        return [small(2, 4) for _ in range(500)]
    if kind == 1:
        return [small(4, 6) for _ in range(500)]
    if kind == 2:
        return [small(5, 10) for _ in range(300)]
    if kind == 3:
        return [shuttle(rng.randint(4, 8)) for _ in range(400)]
    if kind == 4:
        return [small(11, 35) for _ in range(25)]
    if kind == 5:
        return [corridor(100, True), corridor(100, False, rng.randint(6, 9))]
    if kind == 6:
        return [corners(100), small(2, 5), carpet(100)]
    if kind == 7:
        return [spoil(corners(100)), small(3, 8), plain(100)]
    if kind == 8:
        return [large() for _ in range(3)]
    if kind == 9:
        mazes = [small(2, 9) for _ in range(150)]
        mazes += [large(), corridor(rng.randint(8, 50), True, rng.randint(0, 9))]
        rng.shuffle(mazes)
        return mazes
    if kind == 10:
        return [small(n, n) for _ in range(20) for n in (12, 8, 5, 3, 2, 4, 7)]
    return [small(2, 7) for _ in range(rng.randint(1, 3))]


def main() -> None:
    seed = int(sys.argv[1])
    rng.seed(seed)
    for m, grid in make_file(seed % 12):
        if rng.random() < 0.5:
            grid = [list(column) for column in zip(*grid, strict=True)]
        if rng.random() < 0.5:
            grid = grid[::-1]
        if rng.random() < 0.5:
            grid = [row[::-1] for row in grid]
        text = "\n".join("".join(row) for row in grid)
        assert text.count("K") == text.count("T") == 1
        assert text.count("S") <= 5
        assert set(text) <= set("KTS.#\n" + digits(m))
        print(len(grid), m)
        print(text)
    print("0 0")


if __name__ == "__main__":
    main()
