// Dijkstra with a binary heap over (row, column, keys held, dead snakes), in global arrays.
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct Node {
    int x, y, key, dead, t;
    bool operator<(const Node &o) const {
        return t > o.t;
    }
};

const int dx[4] = {1, -1, 0, 0};
const int dy[4] = {0, 0, 1, -1};
int n, m, sx, sy;
char g[105][105];
int id[105][105];
int dist[100][100][10][32];

int dijkstra() {
    memset(dist, 0x3f, sizeof(dist[0]) * n);
    priority_queue<Node> pq;
    dist[sx][sy][0][0] = 0;
    pq.push({sx, sy, 0, 0, 0});
    while (!pq.empty()) {
        Node u = pq.top();
        pq.pop();
        if (u.t > dist[u.x][u.y][u.key][u.dead])
            continue;
        if (g[u.x][u.y] == 'T' && u.key == m)
            return u.t;
        for (int d = 0; d < 4; d++) {
            Node v = u;
            v.x += dx[d];
            v.y += dy[d];
            v.t++;
            if (v.x < 0 || v.x >= n || v.y < 0 || v.y >= n)
                continue;
            char c = g[v.x][v.y];
            if (c == '#')
                continue;
            if (c == 'S' && !(v.dead >> id[v.x][v.y] & 1)) {
                v.dead |= 1 << id[v.x][v.y];
                v.t++;
            }
            if (c == '1' + v.key)
                v.key++;
            if (v.t < dist[v.x][v.y][v.key][v.dead]) {
                dist[v.x][v.y][v.key][v.dead] = v.t;
                pq.push(v);
            }
        }
    }
    return -1;
}

int main() {
    while (scanf("%d %d", &n, &m) == 2 && n != 0) {
        int snakes = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < n; j++) {
                if (g[i][j] == 'K') {
                    sx = i;
                    sy = j;
                }
                if (g[i][j] == 'S')
                    id[i][j] = snakes++;
            }
        }
        int ans = dijkstra();
        if (ans < 0)
            puts("impossible");
        else
            printf("%d\n", ans);
    }
    return 0;
}
