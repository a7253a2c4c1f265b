#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct Node {
    int x, y, key, snake, t;
    Node(int a, int b, int c, int d, int e) : x(a), y(b), key(c), snake(d), t(e) {}
    bool operator<(const Node &o) const { return t > o.t; }
};

int n, m;
char g[105][105];
int id[105][105];
bool vis[105][105][10];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};

int bfs(int sx, int sy) {
    priority_queue<Node> q;
    memset(vis, 0, sizeof(vis));
    q.push(Node(sx, sy, 0, 0, 0));
    vis[sx][sy][0] = true;
    while (!q.empty()) {
        Node u = q.top();
        q.pop();
        if (g[u.x][u.y] == 'T' && u.key == m) return u.t;
        for (int i = 0; i < 4; i++) {
            int x = u.x + dx[i], y = u.y + dy[i];
            if (x < 0 || y < 0 || x >= n || y >= n || g[x][y] == '#') continue;
            int key = u.key, snake = u.snake, t = u.t + 1;
            if (g[x][y] == 'S' && !(snake & (1 << id[x][y]))) {
                snake |= 1 << id[x][y];
                t++;
            }
            if (key < m && g[x][y] == '1' + key) key++;
            if (vis[x][y][key]) continue;
            vis[x][y][key] = true;
            q.push(Node(x, y, key, snake, t));
        }
    }
    return -1;
}

int main() {
    while (scanf("%d%d", &n, &m) == 2 && n) {
        int sx = 0, sy = 0, cnt = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < n; j++) {
                if (g[i][j] == 'K') sx = i, sy = j;
                if (g[i][j] == 'S') id[i][j] = cnt++;
            }
        }
        int ans = bfs(sx, sy);
        if (ans < 0) puts("impossible");
        else printf("%d\n", ans);
    }
    return 0;
}
