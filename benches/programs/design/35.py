import heapq
import itertools
import math
import sys
from collections import defaultdict


def cases(stream):
    for header in stream:
        if not header.strip():
            continue
        n, m = map(int, header.split())
        if not n:
            return
        rooms = {}
        for y in range(n):
            for x, ch in enumerate(next(stream).strip()):
                if ch != "#":
                    rooms[complex(x, y)] = ch
        yield rooms, "123456789"[:m]


def fastest(rooms, wanted):
    origin = next(z for z in rooms if rooms[z] == "K")
    best = defaultdict(lambda: math.inf)
    best[origin, wanted] = 0
    ticket = itertools.count()
    todo = [(0, next(ticket), origin, wanted, frozenset())]
    while todo:
        cost, _, z, left, slain = heapq.heappop(todo)
        if not left and rooms[z] == "T":
            return cost
        for to in (z + 1, z + 1j, z - 1, z - 1j):
            if to not in rooms:
                continue
            rest = left[1:] if left.startswith(rooms[to]) else left
            after = slain | {to} if rooms[to] == "S" else slain
            total = cost + 1 + len(after) - len(slain)
            if total < best[to, rest]:
                best[to, rest] = total
                heapq.heappush(todo, (total, next(ticket), to, rest, after))
    return "impossible"


for case in cases(sys.stdin):
    print(fastest(*case))
