# mistake: The end line is found by substring, so headers such as `10 0` or `100 0` end the input.
# fix: Test `header == "0 0"`.
# causes: reading
def rescue(rows: list[str], kinds: int) -> int | None:
    width = len(rows) + 1
    flat = "#" * width + "#".join(rows) + "#" * (width + 1)
    wanted = "123456789"[:kinds] + "T"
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
    if "0 0" in header:
        break
    size, kinds = map(int, header.split())
    rows = [input().strip() for _ in range(size)]
    answer = rescue(rows, kinds)
    print("impossible" if answer is None else answer)
