#include <stdio.h>

#define MAXQ 200005

int qx[MAXQ], qy[MAXQ], qk[MAXQ], qs[MAXQ], qt[MAXQ];
int head, tail;
int book[101][101][10];
char a[101][102];
int snx[5], sny[5], sn;

void add(int x, int y, int k, int s, int t)
{
    qx[tail] = x; qy[tail] = y;
    qk[tail] = k; qs[tail] = s;
    qt[tail] = t;
    tail++;
}

int which(int x, int y)
{
    int i;
    for (i = 0; i < sn; i++)
        if (snx[i] == x && sny[i] == y) return i;
    return -1;
}

int main()
{
    int go[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    int n, m, i, j, k, x, y, s, t, tx, ty, tk, w, ans;
    while (scanf("%d%d", &n, &m) == 2 && n != 0) {
        head = tail = sn = 0;
        for (i = 0; i < n; i++) {
            scanf("%s", a[i]);
            for (j = 0; j < n; j++) {
                for (k = 0; k <= m; k++) book[i][j][k] = 0;
                if (a[i][j] == 'K') { add(i, j, 0, 0, 0); book[i][j][0] = 1; }
                if (a[i][j] == 'S') { snx[sn] = i; sny[sn] = j; sn++; }
            }
        }
        ans = -1;
        for (; head < tail; head++) {
            x = qx[head]; y = qy[head]; k = qk[head]; s = qs[head]; t = qt[head];
            if (a[x][y] == 'T' && k == m) { ans = t; break; }
            if (a[x][y] == 'S') {
                w = which(x, y);
                if ((s >> w) % 2 == 0) {
                    add(x, y, k, s + (1 << w), t + 1);
                    continue;
                }
            }
            for (i = 0; i < 4; i++) {
                tx = x + go[i][0];
                ty = y + go[i][1];
                if (tx < 0 || tx > n - 1 || ty < 0 || ty > n - 1) continue;
                if (a[tx][ty] == '#') continue;
                tk = (k < m && a[tx][ty] == '0' + k + 1) ? k + 1 : k;
                if (book[tx][ty][tk] == 1) continue;
                book[tx][ty][tk] = 1;
                add(tx, ty, tk, s, t + 1);
            }
        }
        if (ans != -1) printf("%d\n", ans);
        else printf("impossible\n");
    }
    return 0;
}
