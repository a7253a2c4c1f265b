// verdict: wrong-answer
// cause: seen-ignores-snakes
// A heap search that marks on push. Each route carries its own dead snakes, but the visited table
// holds only position and keys.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int n, m, startX, startY;
char maze[100][101];
int snakeBit[100][100];
const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};

struct Node {
    int x, y, keys, dead, time;
    bool operator<(const Node& other) const { return time > other.time; }
};

int bfs() {
    vector<char> visited(n * n * (m + 1));
    priority_queue<Node> heap;
    heap.push({startX, startY, 0, 0, 0});
    visited[startX * n + startY] = true;
    while (!heap.empty()) {
        Node now = heap.top();
        heap.pop();
        if (maze[now.x][now.y] == 'T' && now.keys == m) return now.time;
        for (int d = 0; d < 4; d++) {
            int x = now.x + dx[d], y = now.y + dy[d];
            if (x < 0 || y < 0 || x >= n || y >= n || maze[x][y] == '#') continue;
            Node next = {x, y, now.keys, now.dead | snakeBit[x][y], now.time + 1};
            if (next.dead != now.dead) next.time++;
            if (next.keys < m && maze[x][y] == '1' + next.keys) next.keys++;
            if (visited[(next.keys * n + x) * n + y]) continue;
            visited[(next.keys * n + x) * n + y] = true;
            heap.push(next);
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
