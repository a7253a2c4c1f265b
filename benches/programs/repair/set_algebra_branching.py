# Set-based BFS per choice of allowed snakes, trying subsets only while they can still win.
import sys
from itertools import combinations

FAR = 10**9
STRIDE = 128


def shortest(floor: set[int], stops: list[set[int]], origin: int, limit: int) -> int:
    """Least steps to touch each set of stops in turn; FAR unless below the limit."""
    entries = {0: {origin}}
    for targets in stops:
        if not entries:
            return FAR
        unseen = set(floor)
        found: dict[int, set[int]] = {}
        ring: set[int] = set()
        steps = min(entries)
        while (ring or entries) and steps < limit:
            ring |= entries.pop(steps, set())
            ring &= unseen
            unseen -= ring
            if hits := ring & targets:
                found[steps] = hits
            ring = {p + d for p in ring for d in (1, -1, STRIDE, -STRIDE)} & unseen
            steps += 1
        entries = found
    return min(entries, default=FAR)


def answer(rows: list[bytes], m: int) -> int:
    where: dict[str, set[int]] = {ch: set() for ch in "KTS.#123456789"}
    for r, row in enumerate(rows):
        for c, code in enumerate(row):
            where[chr(code)].add(r * STRIDE + c)
    safe = {p for ch, cells in where.items() if ch not in "#S" for p in cells}
    stops = [where[ch] for ch in "123456789"[:m] + "T"]
    (origin,) = where["K"]
    snakes = where["S"]
    bound = shortest(safe | snakes, stops, origin, FAR)
    if bound == FAR:
        return FAR
    best = bound + len(snakes)
    for fights in range(len(snakes)):
        for chosen in combinations(snakes, fights):
            if bound + fights >= best:
                return best
            steps = shortest(safe.union(chosen), stops, origin, best - fights)
            best = min(best, steps + fights)
    return best


def main() -> None:
    data = sys.stdin.buffer.read().split()[::-1]
    out: list[str] = []
    while data and (n := int(data.pop())):
        m = int(data.pop())
        best = answer([data.pop() for _ in range(n)], m)
        out.append("impossible" if best == FAR else str(best))
    sys.stdout.writelines(line + "\n" for line in out)


if __name__ == "__main__":
    main()
