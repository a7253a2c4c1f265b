// verdict: wrong-answer
// cause: none
// A heap search whose flat table has 16 slots for the sets of dead snakes. A set with the fifth
// snake lands in the next entry's slots, so unrelated states shut each other out.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int n, m, startX, startY;
char maze[100][101];
int snakeBit[100][100];
const int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
const int SNAKE_SETS = 16, SLACK = 100;

struct Node {
    int x, y, keys, dead, time;
    bool operator<(const Node& other) const { return time > other.time; }
};

int bfs() {
    vector<bool> visited(n * n * (m + 1) * SNAKE_SETS + SLACK);
    priority_queue<Node> heap;
    heap.push({startX, startY, 0, 0, 0});
    while (!heap.empty()) {
        Node now = heap.top();
        heap.pop();
        if (maze[now.x][now.y] == 'T' && now.keys == m) return now.time;
        for (int d = 0; d < 4; d++) {
            int x = now.x + dx[d], y = now.y + dy[d];
            if (x < 0 || y < 0 || x >= n || y >= n || maze[x][y] == '#') continue;
            int keys = now.keys, dead = now.dead | snakeBit[x][y];
            if (keys < m && maze[x][y] == '1' + keys) keys++;
            int slot = ((x * n + y) * (m + 1) + keys) * SNAKE_SETS + dead;
            if (visited[slot]) continue;
            visited[slot] = true;
            heap.push({x, y, keys, dead, now.time + (dead == now.dead ? 1 : 2)});
        }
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
