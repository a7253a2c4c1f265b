// mistake: A snake costs the extra minute on every entry, even when dead.
// fix: Add the minute only if `(v.mask & bit) == 0`.
// causes: dead-snake-costs-again, revisit
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
struct Node {
    int x, y, key, mask, t;
    bool operator<(const Node &o) const { return t > o.t; }
};
const int dx[4] = {0, 0, 1, -1};
const int dy[4] = {1, -1, 0, 0};
char g[105][105];
int id[105][105];
bool done[101][101][10][32];
int n, m, sx, sy;

int dijkstra() {
    memset(done, 0, sizeof(done));
    priority_queue<Node> pq;
    pq.push({sx, sy, 0, 0, 0});
    while (!pq.empty()) {
        Node u = pq.top();
        pq.pop();
        if (done[u.x][u.y][u.key][u.mask]) continue;
        done[u.x][u.y][u.key][u.mask] = true;
        if (g[u.x][u.y] == 'T' && u.key == m) return u.t;
        for (int d = 0; d < 4; d++) {
            Node v = u;
            v.x += dx[d];
            v.y += dy[d];
            v.t++;
            if (v.x < 0 || v.y < 0 || v.x >= n || v.y >= n) continue;
            char c = g[v.x][v.y];
            if (c == '#') continue;
            if (c == 'S') {
                int bit = 1 << id[v.x][v.y];
                v.t++;
                v.mask |= bit;
            }
            if (c == '1' + v.key) v.key++;
            if (!done[v.x][v.y][v.key][v.mask]) pq.push(v);
        }
    }
    return -1;
}

int main() {
    while (scanf("%d%d", &n, &m) == 2 && (n || m)) {
        int cnt = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < n; j++) {
                if (g[i][j] == 'K') sx = i, sy = j;
                if (g[i][j] == 'S') id[i][j] = cnt++;
            }
        }
        int r = dijkstra();
        if (r < 0) puts("impossible");
        else printf("%d\n", r);
    }
    return 0;
}
