import sys
rd = sys.stdin.readline
out = []

def f(n, m):
  W = n + 1
  g = '#' * W + ''.join(rd().strip() + '#' for _ in range(n)) + '#' * W
  L = len(g)
  sn = [i for i in range(L) if g[i] == 'S']
  d = [10**9] * (L * (m + 1))
  p = g.index('K')
  d[p] = 0
  todo = [(p, 0, 0, 0)]
  for p, k, z, t in todo:   # grows while we loop
    if t > d[k * L + p]: continue
    for e in (p + 1, p - 1, p + W, p - W):
      ch = g[e]
      if ch == '#': continue
      k2, z2, t2 = k, z, t + 1
      if ch == 'S':
        z2 |= 1 << sn.index(e)
        t2 += z2 != z
      elif k < m and ord(ch) == 49 + k:
        k2 += 1
      j = k2 * L + e
      if t2 < d[j]:
        d[j] = t2
        todo.append((e, k2, z2, t2))
  r = d[m * L + g.index('T')]
  return str(r) if r < 10**9 else 'impossible'

while 1:
  h = rd().split()
  if not h or h[0] == '0': break
  out.append(f(int(h[0]), int(h[1])))
for o in out: print(o)
