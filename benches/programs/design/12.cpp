#include <iostream>
#include <cstring>
#include <queue>
using namespace std;

struct state
{
    int x, y, k, s, t;
    state(int xx = 0, int yy = 0, int kk = 0, int ss = 0, int tt = 0)
    {
        x = xx;
        y = yy;
        k = kk;
        s = ss;
        t = tt;
    }
};
char c[101][101];
int she[101][101];
bool zou[101][101][10];

int main()
{
    int n, m;
    cin >> n >> m;
    while (cin && n != 0)
    {
        queue<state> q;
        memset(zou, 0, sizeof(zou));
        memset(she, 0, sizeof(she));
        int p = 1;
        for (int i = 0; i < n; i++)
        {
            for (int j = 0; j < n; j++)
            {
                cin >> c[i][j];
                if (c[i][j] == 'S')
                {
                    she[i][j] = p;
                    p = p * 2;
                }
                if (c[i][j] == 'K')
                {
                    q.push(state(i, j));
                    zou[i][j][0] = true;
                }
            }
        }
        int ans = 0;
        while (!q.empty())
        {
            int x = q.front().x;
            int y = q.front().y;
            int k = q.front().k;
            int s = q.front().s;
            int t = q.front().t;
            q.pop();
            if (c[x][y] == 'T' && k == m)
            {
                ans = t;
                break;
            }
            if (c[x][y] == 'S' && (s & she[x][y]) == 0)
            {
                q.push(state(x, y, k, s | she[x][y], t + 1));
                continue;
            }
            if (k < m && c[x][y] - '0' == k + 1)
                k++;
            // up
            if (x > 0 && c[x - 1][y] != '#' && !zou[x - 1][y][k])
            {
                zou[x - 1][y][k] = true;
                q.push(state(x - 1, y, k, s, t + 1));
            }
            // down
            if (x < n - 1 && c[x + 1][y] != '#' && !zou[x + 1][y][k])
            {
                zou[x + 1][y][k] = true;
                q.push(state(x + 1, y, k, s, t + 1));
            }
            // left
            if (y > 0 && c[x][y - 1] != '#' && !zou[x][y - 1][k])
            {
                zou[x][y - 1][k] = true;
                q.push(state(x, y - 1, k, s, t + 1));
            }
            // right
            if (y < n - 1 && c[x][y + 1] != '#' && !zou[x][y + 1][k])
            {
                zou[x][y + 1][k] = true;
                q.push(state(x, y + 1, k, s, t + 1));
            }
        }
        if (ans == 0)
            cout << "impossible" << endl;
        else
            cout << ans << endl;
        cin >> n >> m;
    }
    return 0;
}
