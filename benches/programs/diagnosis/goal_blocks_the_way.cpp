// mistake: T cannot be entered until all keys are held, although it may be walked over.
// fix: Treat T as ordinary floor while keys are missing.
// causes: goal-is-a-dead-end, open-floor
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct P {
    int t, x, y, k, s;
    bool operator<(const P &o) const { return t > o.t; }
};
const int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
int n, m, bit[105][105];
char g[105][105];
int best[100][100][10][32];

int search(int sx, int sy) {
    priority_queue<P> pq;
    memset(best, -1, n * sizeof best[0]);
    best[sx][sy][0][0] = 0;
    pq.push({0, sx, sy, 0, 0});
    while (!pq.empty()) {
        P p = pq.top();
        pq.pop();
        if (g[p.x][p.y] == 'T' && p.k == m) return best[p.x][p.y][p.k][p.s];
        for (int d = 0; d < 4; d++) {
            int x = p.x + dx[d], y = p.y + dy[d];
            if (x < 0 || y < 0 || x >= n || y >= n || g[x][y] == '#') continue;
            if (g[x][y] == 'T' && p.k < m) continue;
            int k = p.k, s = p.s | bit[x][y];
            int t = p.t + 1 + (s != p.s);
            if (g[x][y] == '1' + k) k++;
            if (best[x][y][k][s] != -1 && best[x][y][k][s] <= t) continue;
            best[x][y][k][s] = t;
            pq.push({t, x, y, k, s});
        }
    }
    return -1;
}

int main() {
    while (scanf("%d%d", &n, &m) == 2 && n) {
        int sx = 0, sy = 0, cnt = 0;
        memset(bit, 0, sizeof bit);
        for (int i = 0; i < n; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < n; j++) {
                if (g[i][j] == 'K') sx = i, sy = j;
                if (g[i][j] == 'S') bit[i][j] = 1 << cnt++;
            }
        }
        int ans = search(sx, sy);
        if (ans == -1) puts("impossible");
        else printf("%d\n", ans);
    }
}
