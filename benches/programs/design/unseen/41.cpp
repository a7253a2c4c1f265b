#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

const int maxn = 105;
char mp[maxn][maxn];
bool vis[maxn][maxn][10];
int dir[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
int n, m, sx, sy;

struct node
{
    int x, y, key, snake, step;
    friend bool operator<(node a, node b)
    {
        return a.step > b.step;
    }
};

int bfs()
{
    priority_queue<node> q;
    node now, nxt;
    memset(vis, false, sizeof(vis));
    now.x = sx; now.y = sy;
    now.key = now.snake = now.step = 0;
    vis[sx][sy][0] = true;
    q.push(now);
    while (!q.empty())
    {
        now = q.top();
        q.pop();
        if (mp[now.x][now.y] == 'T' && now.key == m)
            return now.step;
        for (int i = 0; i < 4; i++)
        {
            nxt = now;
            nxt.x += dir[i][0];
            nxt.y += dir[i][1];
            nxt.step++;
            if (nxt.x < 0 || nxt.x >= n || nxt.y < 0 || nxt.y >= n) continue;
            char c = mp[nxt.x][nxt.y];
            if (c == '#') continue;
            if (c >= 'a' && c <= 'e')
            {
                if (!(nxt.snake & (1 << (c - 'a'))))
                {
                    nxt.snake |= 1 << (c - 'a');
                    nxt.step++;
                }
            }
            else if (nxt.key < m && c == '1' + nxt.key)
                nxt.key++;
            if (vis[nxt.x][nxt.y][nxt.key]) continue;
            vis[nxt.x][nxt.y][nxt.key] = true;
            q.push(nxt);
        }
    }
    return -1;
}

int main()
{
    while (scanf("%d%d", &n, &m) != EOF && (n || m))
    {
        int cnt = 0;
        for (int i = 0; i < n; i++)
        {
            scanf("%s", mp[i]);
            for (int j = 0; j < n; j++)
            {
                if (mp[i][j] == 'K') sx = i, sy = j;
                if (mp[i][j] == 'S') mp[i][j] = 'a' + cnt++;
            }
        }
        int ans = bfs();
        if (ans == -1) puts("impossible");
        else printf("%d\n", ans);
    }
    return 0;
}
