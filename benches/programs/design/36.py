import heapq

class Node:
    def __init__(self, x, y, key, time, snake):
        self.x = x
        self.y = y
        self.key = key
        self.time = time
        self.snake = snake

    def __lt__(self, other):
        return self.time < other.time

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]

def search():
    pq = [Node(startx, starty, 0, 0, [0] * 5)]
    mark = [[[0] * n for _ in range(n)] for _ in range(m + 1)]
    mark[0][startx][starty] = 1
    while len(pq) > 0:
        cur = heapq.heappop(pq)
        if board[cur.x][cur.y] == "T" and cur.key == m:
            print(cur.time)
            return
        for i in range(4):
            x = cur.x + dx[i]
            y = cur.y + dy[i]
            if x < 0 or x >= n or y < 0 or y >= n:
                continue
            if board[x][y] == "#":
                continue
            nxt = Node(x, y, cur.key, cur.time + 1, cur.snake)
            if board[x][y] == "S":
                idx = places.index((x, y))
                if nxt.snake[idx] == 0:
                    nxt.snake[idx] = 1
                    nxt.time += 1
            if board[x][y] in "123456789":
                if int(board[x][y]) == nxt.key + 1 and nxt.key < m:
                    nxt.key += 1
            if mark[nxt.key][x][y] == 0:
                mark[nxt.key][x][y] = 1
                heapq.heappush(pq, nxt)
    print("impossible")

while True:
    n, m = map(int, input().split())
    if n == 0:
        break
    board = []
    places = []
    for i in range(n):
        board.append(list(input()))
        for j in range(n):
            if board[i][j] == "K":
                startx, starty = i, j
            if board[i][j] == "S":
                places.append((i, j))
    search()
