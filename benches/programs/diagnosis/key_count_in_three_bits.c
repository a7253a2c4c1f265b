// mistake: The key count is unpacked with a three-bit mask, so the eighth key resets it to zero.
// fix: Unpack the key count with the mask 15.
// causes: many-keys
#include <stdio.h>
#include <string.h>

static char map[100][101];
static char seen[10][100][100][32];
static int queue[3200000];
static int n, m, tail;

static void visit(int r, int c, int keys, int dead)
{
    if (r < 0 || c < 0 || r >= n || c >= n || map[r][c] == '#') return;
    if (map[r][c] == '1' + keys) keys++;
    if (seen[keys][r][c][dead]) return;
    seen[keys][r][c][dead] = 1;
    queue[tail++] = r | c << 7 | dead << 14 | keys << 19;
}

static int bfs(void)
{
    for (int head = 0, time = 0; head < tail; time++) {
        for (int end = tail; head < end; head++) {
            int v = queue[head];
            int r = v & 127, c = v >> 7 & 127, dead = v >> 14 & 31, keys = v >> 19 & 7;
            int snake = map[r][c] >= 'a' ? 1 << (map[r][c] - 'a') : 0;
            if (map[r][c] == 'T' && keys == m) return time;
            if (snake & ~dead) {
                visit(r, c, keys, dead | snake);
                continue;
            }
            visit(r + 1, c, keys, dead);
            visit(r - 1, c, keys, dead);
            visit(r, c + 1, keys, dead);
            visit(r, c - 1, keys, dead);
        }
    }
    return -1;
}

int main(void)
{
    while (scanf("%d %d", &n, &m) == 2 && n) {
        char name = 'a';
        tail = 0;
        for (int k = 0; k <= m; k++) memset(seen[k], 0, n * sizeof seen[k][0]);
        for (int r = 0; r < n; r++) scanf("%s", map[r]);
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (map[r][c] == 'S') map[r][c] = name++;
                if (map[r][c] == 'K') visit(r, c, 0, 0);
            }
        }
        int ans = bfs();
        if (ans < 0) puts("impossible");
        else printf("%d\n", ans);
    }
    return 0;
}
