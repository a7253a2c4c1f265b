// verdict: wrong-answer
// cause: goal-is-a-dead-end
// A search with a bucket for each minute that marks on pop. A route that reaches the goal without
// the keys ends there, when it should walk on.
#include <bitset>
#include <cstdio>
#include <vector>
using namespace std;

int n, m, startX, startY;
char maze[100][101];
int snakeBit[100][100];
const int dx[4] = {-1, 0, 0, 1}, dy[4] = {0, 1, -1, 0};

struct Node {
    int x, y, keys, dead;
};

int bfs() {
    vector<bitset<32>> done(n * n * (m + 1));
    vector<Node> current = {{startX, startY, 0, 0}}, afterStep, afterFight;
    for (int time = 0; !current.empty() || !afterStep.empty(); time++) {
        for (Node now : current) {
            if (maze[now.x][now.y] == 'T') {
                if (now.keys == m) return time;
                continue;
            }
            bitset<32>& snakeSets = done[(now.keys * n + now.x) * n + now.y];
            if (snakeSets[now.dead]) continue;
            snakeSets[now.dead] = true;
            for (int d = 0; d < 4; d++) {
                int x = now.x + dx[d], y = now.y + dy[d];
                if (x < 0 || y < 0 || x >= n || y >= n || maze[x][y] == '#') continue;
                Node next = {x, y, now.keys, now.dead | snakeBit[x][y]};
                if (next.keys < m && maze[x][y] == '1' + next.keys) next.keys++;
                (next.dead == now.dead ? afterStep : afterFight).push_back(next);
            }
        }
        current.swap(afterStep);
        afterStep.swap(afterFight);
        afterFight.clear();
    }
    return -1;
}

int main() {
    while (scanf("%d%d", &n, &m) == 2 && (n || m)) {
        int snakes = 0;
        for (int x = 0; x < n; x++) {
            if (scanf("%100s", maze[x]) != 1) return 0;
            for (int y = 0; y < n; y++) {
                if (maze[x][y] == 'K') startX = x, startY = y;
                snakeBit[x][y] = maze[x][y] == 'S' ? 1 << snakes++ : 0;
            }
        }
        int best = bfs();
        if (best == -1) printf("impossible\n");
        else printf("%d\n", best);
    }
    return 0;
}
