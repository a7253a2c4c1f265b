// mistake: The snake counter is global and never reset, so from the sixth snake of the input on, snakes get letters past 'e' and cost nothing.
// fix: Set `snakes = 0` for each maze.
// causes: snake-counter-not-reset, leftover-snakes, leftovers
#include <iostream>
#include <cstring>
#include <queue>
using namespace std;

struct State
{
    int r, c, keys, dead, minutes;
};

int N, M, snakes;
char maze[110][110];
bool seen[102][102][10][32];
int dir[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
queue<State> Q;

int bfs(int r0, int c0)
{
    while (!Q.empty()) Q.pop();
    memset(seen, false, sizeof seen);
    Q.push(State{r0, c0, 0, 0, 0});
    seen[r0][c0][0][0] = true;
    while (!Q.empty())
    {
        State now = Q.front();
        Q.pop();
        char here = maze[now.r][now.c];
        if (here == 'T' && now.keys == M)
            return now.minutes;
        if (here >= 'a' && here <= 'e' && !(now.dead >> (here - 'a') & 1))
        {
            now.dead |= 1 << (here - 'a');
            now.minutes++;
            Q.push(now);
            continue;
        }
        for (int i = 0; i < 4; i++)
        {
            int r = now.r + dir[i][0], c = now.c + dir[i][1];
            if (r < 1 || r > N || c < 1 || c > N) continue;
            if (maze[r][c] == '#') continue;
            int keys = now.keys;
            if (maze[r][c] - '0' == keys + 1) keys++;
            bool &mark = seen[r][c][keys][now.dead];
            if (mark) continue;
            mark = true;
            Q.push(State{r, c, keys, now.dead, now.minutes + 1});
        }
    }
    return -1;
}

int main()
{
    while (cin >> N >> M)
    {
        if (N == 0 && M == 0) break;
        int r0 = 0, c0 = 0;
        for (int i = 1; i <= N; i++)
            for (int j = 1; j <= N; j++)
            {
                cin >> maze[i][j];
                if (maze[i][j] == 'K') { r0 = i; c0 = j; }
                else if (maze[i][j] == 'S') maze[i][j] = 'a' + snakes++;
            }
        int answer = bfs(r0, c0);
        if (answer == -1) cout << "impossible" << endl;
        else cout << answer << endl;
    }
    return 0;
}
