#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int MAX_SNAKE = 4;

struct Point {
    int x, y;
    Point(int x = -1, int y = -1) : x(x), y(y) {}
    bool operator==(const Point &p) const { return x == p.x && y == p.y; }
    Point operator+(const Point &p) const { return Point(x + p.x, y + p.y); }
};

struct Route {
    Point at;
    int stage, mask, length;
    bool operator<(const Route &r) const { return length > r.length; }
};

const Point DIRS[4] = {Point(0, 1), Point(-1, 0), Point(0, -1), Point(1, 0)};
char field[100][100];

int main()
{
    int n, m;
    while (cin >> n >> m && n)
    {
        Point king, tang, keyPos[10];
        vector<Point> snakes;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
            {
                cin >> field[i][j];
                char c = field[i][j];
                if (c == 'K') king = Point(i, j);
                else if (c == 'T') tang = Point(i, j);
                else if (c == 'S') snakes.push_back(Point(i, j));
                else if (c != '.' && c != '#' && keyPos[c - '0'].x < 0) keyPos[c - '0'] = Point(i, j);
            }
        snakes.resize(MAX_SNAKE);

        vector<bool> expanded((n * n * (m + 1)) << MAX_SNAKE);
        priority_queue<Route> routes;
        routes.push({king, 0, 0, 0});
        int shortest = -1;
        while (shortest == -1 && !routes.empty())
        {
            Route r = routes.top();
            routes.pop();
            int index = (((r.stage * n + r.at.x) * n + r.at.y) << MAX_SNAKE) + r.mask;
            if (expanded[index]) continue;
            expanded[index] = true;
            if (r.stage == m && r.at == tang) shortest = r.length;
            for (const Point &d : DIRS)
            {
                Route s = {r.at + d, r.stage, r.mask, r.length + 1};
                if (s.at.x < 0 || s.at.y < 0 || s.at.x >= n || s.at.y >= n) continue;
                if (field[s.at.x][s.at.y] == '#') continue;
                if (s.stage < m && s.at == keyPos[s.stage + 1]) s.stage++;
                if (field[s.at.x][s.at.y] == 'S')
                {
                    int flag = 0;
                    for (int k = 0; k < MAX_SNAKE; k++)
                        if (snakes[k] == s.at) flag = 1 << k;
                    if (!(s.mask & flag)) s.length++;
                    s.mask |= flag;
                }
                routes.push(s);
            }
        }
        if (shortest == -1) cout << "impossible\n";
        else cout << shortest << "\n";
    }
    return 0;
}
