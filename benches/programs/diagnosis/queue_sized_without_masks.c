// mistake: The queue is sized for cells times keys, without the 32 snake masks, and overflows on large open mazes with snakes and many keys.
// fix: Make QMAX about 4000000 (100*100*10*32 plus waiting steps).
// causes: queue-too-small, large-maze
#include <stdio.h>
#include <string.h>

#define QMAX (100 * 100 * 10)

typedef struct {
    unsigned char x, y, key, snk, busy;
    int time;
} item;

static item q[QMAX];
static char map[102][102], no[102][102];
static char vis[100][100][10][32];
static int n, m;

static int walk(int sx, int sy)
{
    static const int ox[] = { 1, 0, -1, 0 }, oy[] = { 0, 1, 0, -1 };
    int head = 0, tail = 0, i;
    item a = { 0 }, b;

    memset(vis, 0, sizeof vis);
    a.x = sx;
    a.y = sy;
    q[tail++] = a;
    vis[sx][sy][0][0] = 1;
    while (head < tail) {
        a = q[head++];
        if (a.busy) {
            a.busy = 0;
            a.time++;
            a.snk |= 1 << no[a.x][a.y];
            q[tail++] = a;
            continue;
        }
        if (map[a.x][a.y] == 'T' && a.key == m)
            return a.time;
        for (i = 0; i < 4; i++) {
            int x = a.x + ox[i], y = a.y + oy[i];
            char c;
            if (x < 0 || x >= n || y < 0 || y >= n)
                continue;
            c = map[x][y];
            if (c == '#')
                continue;
            b = a;
            b.x = x;
            b.y = y;
            b.time++;
            if (c >= '1' && c <= '9' && c - '1' == b.key)
                b.key++;
            if (c == 'S' && !(b.snk & 1 << no[x][y]))
                b.busy = 1;
            if (vis[x][y][b.key][b.snk])
                continue;
            vis[x][y][b.key][b.snk] = 1;
            q[tail++] = b;
        }
    }
    return -1;
}

int main(void)
{
    int i, j, k, r, sx = 0, sy = 0;

    while (scanf("%d %d", &n, &m) == 2 && n > 0) {
        k = 0;
        for (i = 0; i < n; i++) {
            scanf("%s", map[i]);
            for (j = 0; j < n; j++) {
                if (map[i][j] == 'S')
                    no[i][j] = k++;
                if (map[i][j] == 'K') {
                    sx = i;
                    sy = j;
                }
            }
        }
        r = walk(sx, sy);
        if (r < 0)
            puts("impossible");
        else
            printf("%d\n", r);
    }
    return 0;
}
