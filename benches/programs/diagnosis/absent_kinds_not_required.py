# mistake: Kinds of key with no copy in the maze are skipped, instead of making the maze impossible.
# fix: Require every kind: `"123456789"[:kinds] + "T"`.
# causes: missing-key-is-skipped, missing-key
def rescue(rows: list[str], kinds: int) -> int | None:
    width = len(rows) + 1
    flat = "#" * width + "#".join(rows) + "#" * (width + 1)
    wanted = "".join(d for d in "123456789"[:kinds] if d in flat) + "T"
    wave: set[tuple[int, int, frozenset[int]]] = {(flat.index("K"), 0, frozenset())}
    seen = set(wave)
    clock = 0
    while wave:
        following = set()
        for at, stage, killed in wave:
            if stage == len(wanted):
                return clock
            if flat[at] == "S" and at not in killed:
                following.add((at, stage, killed | {at}))
                continue
            for to in (at - 1, at + 1, at - width, at + width):
                if flat[to] != "#":
                    following.add((to, stage + (flat[to] == wanted[stage]), killed))
        wave = following - seen
        seen |= wave
        clock += 1
    return None


while True:
    header = input().strip()
    if header == "0 0":
        break
    size, kinds = map(int, header.split())
    rows = [input().strip() for _ in range(size)]
    answer = rescue(rows, kinds)
    print("impossible" if answer is None else answer)
