// Plain BFS on packed ints in a hand-made ring queue; a fight re-queues the state for a minute.
#include <cstdio>
#include <cstring>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define PACK(x, y, k, s) ((x) << 16 | (y) << 9 | (k) << 5 | (s))
#define QMASK ((1 << 22) - 1)

int n, m;
char a[104][104];
int q[QMASK + 1], head, tail;
bool vis[102 << 16];
const int DX[] = {0, 1, 0, -1};
const int DY[] = {1, 0, -1, 0};

inline void push(int v) {
    if (vis[v])
        return;
    vis[v] = true;
    q[tail++ & QMASK] = v;
}

int bfs(int start) {
    memset(vis, 0, (n + 1) << 16);
    head = tail = 0;
    push(start);
    for (int t = 0; head < tail; t++) {
        int cnt = tail - head;
        rep(it, cnt) {
            int v = q[head++ & QMASK];
            int x = v >> 16;
            int y = v >> 9 & 127;
            int k = v >> 5 & 15;
            int s = v & 31;
            char c = a[x][y];
            if (c == 'T' && k == m)
                return t;
            if (c >= 'a' && !(s >> (c - 'a') & 1)) {
                push(v | 1 << (c - 'a'));
                continue;
            }
            rep(d, 4) {
                int nx = x + DX[d];
                int ny = y + DY[d];
                if (a[nx][ny] == '#')
                    continue;
                int nk = k + (a[nx][ny] - '0' == k + 1);
                push(PACK(nx, ny, nk, s));
            }
        }
    }
    return -1;
}

int main() {
    while (scanf("%d%d", &n, &m) == 2 && (n || m)) {
        memset(a, '#', sizeof a);
        int start = 0;
        int cnt = 0;
        rep(i, n) rep(j, n) {
            char &c = a[i + 1][j + 1];
            scanf(" %c", &c);
            if (c == 'K')
                start = PACK(i + 1, j + 1, 0, 0);
            if (c == 'S')
                c = 'a' + cnt++;
        }
        int r = bfs(start);
        if (r == -1)
            puts("impossible");
        else
            printf("%d\n", r);
    }
}
