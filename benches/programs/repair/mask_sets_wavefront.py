# BFS over (cell, keys) that carries all 32 dead-snake masks at once as the bits of one int.
from collections import defaultdict

# DEAD_IN[i] has bit s set when the snake mask s contains snake i.
DEAD_IN = [sum(1 << s for s in range(32) if s >> i & 1) for i in range(5)]
EVERY_MASK = (1 << 32) - 1


def rescue(maze: list[str], kinds: int) -> str:
    span = len(maze) + 2
    plan = "".join(line.center(span, "#") for line in ["", *maze, ""])
    storey = len(plan)
    lairs = [cell for cell, room in enumerate(plan) if room == "S"]
    unknown = [0 if room == "#" else EVERY_MASK for room in plan] * (kinds + 1)
    goal = kinds * storey + plan.index("T")
    wave = {plan.index("K"): 1}
    clock = 0
    while wave:
        if goal in wave:
            return str(clock)
        coming: dict[int, int] = defaultdict(int)
        for place, masks in wave.items():
            fresh = masks & unknown[place]
            if not fresh:
                continue
            unknown[place] ^= fresh
            held, cell = divmod(place, storey)
            room = plan[cell]
            if room == "S":
                i = lairs.index(cell)
                coming[place] |= (fresh & ~DEAD_IN[i]) << (1 << i)
                fresh &= DEAD_IN[i]
            elif room.isdigit() and int(room) == held + 1:
                cell += storey
            here = held * storey + cell
            for there in (here - span, here + span, here - 1, here + 1):
                if fresh & unknown[there]:
                    coming[there] |= fresh
        wave = coming
        clock += 1
    return "impossible"


def main() -> None:
    while True:
        n, kinds = map(int, input().split())
        if n == 0:
            return
        print(rescue([input().strip() for _ in range(n)], kinds))


main()
