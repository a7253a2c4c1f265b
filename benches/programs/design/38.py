from collections import deque


def route(g, n, m, start):
  parent = {start: None}
  dq = deque([start])
  while dq:
    cur = dq.popleft()
    x, y, k = cur
    if g[x][y] == 'T' and k == m:
      path = []
      while cur:
        path.append(cur[:2])
        cur = parent[cur]
      return path
    for a, b in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
      if -1 < a < n and -1 < b < n and g[a][b] != '#':
        nxt = (a, b, k + 1 if k < m and g[a][b] == str(k + 1) else k)
        if nxt not in parent:
          parent[nxt] = cur
          dq.append(nxt)
  return []


n, m = map(int, input().split())
while n:
  g = [input() for _ in range(n)]
  text = ''.join(g)
  path = []
  if str(m) in text:
    path = route(g, n, m, divmod(text.index('K'), n) + (0,))
  if path:
    fights = sum(g[x][y] == 'S' for x, y in set(path))
    print(len(path) - 1 + fights)
  else:
    print('impossible')
  n, m = map(int, input().split())
