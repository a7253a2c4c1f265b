#include <iostream>
#include <algorithm>
#include <deque>
using namespace std;

const int SZ = 100;
const int INF = SZ * SZ;

struct Cell {
    char type;
    int snake;
    int best[10];
} cell[SZ][SZ];

struct Task { int r, c, key, killed; };

int main()
{
    int n, m;
    int mv[2][4] = { {1, -1, 0, 0}, {0, 0, -1, 1} };
    while ((cin >> n >> m) && (n | m)) {
        deque<Task> todo;
        Cell *monk = 0;
        int found = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                Cell &e = cell[r][c];
                cin >> e.type;
                fill_n(e.best, 10, INF);
                e.snake = (e.type == 'S') ? (1 << found++) : 0;
                if (e.type == 'T') monk = &e;
                if (e.type == 'K') { e.best[0] = 0; todo.push_back({r, c, 0, 0}); }
            }
        deque<int> when(1, 0);
        while (!todo.empty()) {
            Task a = todo.front(); todo.pop_front();
            int now = when.front(); when.pop_front();
            if (now > cell[a.r][a.c].best[a.key]) continue;
            for (int i = 0; i < 4; i++) {
                int r = a.r + mv[0][i], c = a.c + mv[1][i];
                if (!(0 <= r && r < n && 0 <= c && c < n)) continue;
                Cell &e = cell[r][c];
                if (e.type == '#') continue;
                int key = a.key, killed = a.killed | e.snake;
                if (key < m && e.type - '1' == key) key += 1;
                int then = now + (killed == a.killed ? 1 : 2);
                if (e.best[key] > then) {
                    e.best[key] = then;
                    todo.push_back({r, c, key, killed});
                    when.push_back(then);
                }
            }
        }
        int answer = monk->best[m];
        if (answer == INF) cout << "impossible" << endl;
        else cout << answer << endl;
    }
    return 0;
}
