import sys
from heapq import heappush as push, heappop as pop

data = sys.stdin.read().split()
p = 0
out = []
while p < len(data) and data[p] != '0':
    n, m = int(data[p]), int(data[p + 1])
    w = n + 1
    s = '#' * w + '#'.join(data[p + 2:p + 2 + n]) + '#' * (w + 1)
    p += n + 2
    bits = {v: 1 << i for i, v in enumerate(v for v, c in enumerate(s) if c == 'S')}
    val = [int(c) if '1' <= c <= str(m) else 0 for c in s]
    goal = s.find('T')
    h = [(0, s.find('K'), 0, 0)]
    done = bytearray(len(s) * 320)
    while h:
        t, v, k, b = pop(h)
        if v == goal and k == m:
            out.append(str(t))
            break
        for u in (v - w, v + w, v - 1, v + 1):
            if s[u] == '#':
                continue
            k2 = max(k, val[u])
            b2 = b | bits.get(u, 0)
            z = u * 320 + k2 * 32 + b2
            if not done[z]:
                done[z] = 1
                push(h, (t + 1 + (b2 != b), u, k2, b2))
    else:
        out.append('impossible')
print('\n'.join(out))
