# mistake: The pruning test charges an older label for the snakes it has killed instead of those it has not.
# fix: Use len(dead - gone) in the dominance test.
# causes: lost-arrival, revisit
from heapq import heappop, heappush

Label = tuple[int, frozenset[int]]


def least_time(text: str, width: int, kinds: int) -> int | None:
    wanted = "123456789"[:kinds] + "T"
    labels: dict[tuple[int, int], list[Label]] = {}
    heap: list[tuple[int, int, int, frozenset[int]]] = []
    heappush(heap, (0, text.index("K"), 0, frozenset()))
    while heap:
        time, at, got, dead = heappop(heap)
        if text[at] == wanted[got]:
            got += 1
            if got == len(wanted):
                return time
        older = labels.setdefault((at, got), [])
        if any(then + len(gone - dead) <= time for then, gone in older):
            continue
        older.append((time, dead))
        for to in (at - 1, at + 1, at - width, at + width):
            if text[to] == "S" and to not in dead:
                heappush(heap, (time + 2, to, got, dead | {to}))
            elif text[to] != "#":
                heappush(heap, (time + 1, to, got, dead))
    return None


if __name__ == "__main__":
    while True:
        size, kinds = map(int, input().split())
        if size == 0:
            break
        edge = "#" * (size + 1)
        body = "".join(input().strip() + "#" for _ in range(size))
        minutes = least_time(edge + body + edge, size + 1, kinds)
        print("impossible" if minutes is None else minutes)
