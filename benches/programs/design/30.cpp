#include <climits>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

/* each fight is chained to the one before it */
struct Fight {
    int x, y, prev;
};

struct Hero {
    int x, y, key, last, t;
};

struct ByTime {
    bool operator()(Hero a, Hero b) { return a.t > b.t; }
};

vector<Fight> fights;
char lab[101][101];
int record[10][101][101];
int n, m;

bool fought(int f, int x, int y)
{
    if (f < 0) return false;
    return (fights[f].x == x && fights[f].y == y) || fought(fights[f].prev, x, y);
}

void reset()
{
    fights.clear();
    for (int k = 0; k <= m; k++)
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                record[k][i][j] = INT_MAX;
}

bool dijkstra(int &out)
{
    static const int ax[] = {1, 0, -1, 0}, ay[] = {0, -1, 0, 1};
    priority_queue<Hero, vector<Hero>, ByTime> pq;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (lab[i][j] == 'K') {
                pq.push(Hero{i, j, 0, -1, 0});
                record[0][i][j] = 0;
            }
    while (!pq.empty()) {
        Hero h = pq.top();
        pq.pop();
        if (lab[h.x][h.y] == 'T' && h.key >= m) {
            out = h.t;
            return true;
        }
        for (int i = 3; i >= 0; i--) {
            Hero g = {h.x + ax[i], h.y + ay[i], h.key, h.last, h.t + 1};
            if (g.x < 0 || g.x >= n || g.y < 0 || g.y >= n || lab[g.x][g.y] == '#') continue;
            if (lab[g.x][g.y] == 'S' && !fought(g.last, g.x, g.y)) {
                fights.push_back(Fight{g.x, g.y, g.last});
                g.last = (int)fights.size() - 1;
                g.t++;
            } else if (g.key < m && lab[g.x][g.y] == '1' + g.key) {
                g.key++;
            }
            if (record[g.key][g.x][g.y] <= g.t) continue;
            record[g.key][g.x][g.y] = g.t;
            pq.push(g);
        }
    }
    return false;
}

int main()
{
    while (scanf("%d%d", &n, &m) == 2 && n + m > 0) {
        for (int i = 0; i < n; i++) scanf("%s", lab[i]);
        reset();
        int t;
        if (dijkstra(t)) printf("%d\n", t);
        else printf("impossible\n");
    }
    return 0;
}
