# Minute-by-minute BFS with frontier lists over a flat bytearray of padded maze copies.
import sys


def solve(rows: list[str], m: int) -> int | None:
    width = len(rows) + 1
    flat = "#" * width + "#".join(rows) + "#" * (width + 1)
    size = len(flat)
    snakes = [i for i, ch in enumerate(flat) if ch == "S"]
    bit = {cell: 1 << i for i, cell in enumerate(snakes)}
    masks = 1 << len(snakes)
    seen = bytearray(ch == "#" for ch in flat) * (masks * (m + 1))
    start = flat.index("K")
    seen[start] = 1
    frontier = [start]
    minute = 0
    while frontier:
        following: list[int] = []
        for state in frontier:
            ch = flat[state % size]
            moves: tuple[int, ...] = (1, -1, width, -width)
            if ch != ".":
                layer, cell = divmod(state, size)
                keys, dead = divmod(layer, masks)
                if ch == "T" and keys == m:
                    return minute
                if ch == "S" and not dead & bit[cell]:
                    moves = (bit[cell] * size,)
                elif ch == str(keys + 1):
                    state += masks * size
            for move in moves:
                target = state + move
                if not seen[target]:
                    seen[target] = 1
                    following.append(target)
        frontier = following
        minute += 1
    return None


def main() -> None:
    tokens = iter(sys.stdin.read().split())
    for token in tokens:
        n = int(token)
        m = int(next(tokens))
        if n == 0:
            break
        answer = solve([next(tokens) for _ in range(n)], m)
        print("impossible" if answer is None else answer)


if __name__ == "__main__":
    main()
