// verdict: wrong-answer
// cause: none
// A heap search that first walls up dead ends, sparing cells with a key or the goal. It forgets to
// spare the start, and so can wall up the corridor that leads out from it.
#include <bitset>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int n, m, startX, startY;
char maze[100][101];
int snakeBit[100][100];
const int dx[4] = {1, 0, -1, 0}, dy[4] = {0, -1, 0, 1};

struct Node {
    int x, y, keys, dead, time;
    bool operator<(const Node& other) const { return time > other.time; }
};

bool isOpen(int x, int y) { return x >= 0 && y >= 0 && x < n && y < n && maze[x][y] != '#'; }

void fillDeadEnd(int x, int y) {
    if (!isOpen(x, y) || maze[x][y] == 'T' || (maze[x][y] >= '1' && maze[x][y] <= '9')) return;
    int exits = 0;
    for (int d = 0; d < 4; d++) exits += isOpen(x + dx[d], y + dy[d]);
    if (exits > 1) return;
    maze[x][y] = '#';
    for (int d = 0; d < 4; d++) fillDeadEnd(x + dx[d], y + dy[d]);
}

int bfs() {
    for (int x = 0; x < n; x++) {
        for (int y = 0; y < n; y++) {
            if (maze[x][y] == '.') fillDeadEnd(x, y);
        }
    }
    vector<bitset<32>> visited(n * n * (m + 1));
    priority_queue<Node> heap;
    heap.push({startX, startY, 0, 0, 0});
    while (!heap.empty()) {
        Node now = heap.top();
        heap.pop();
        if (maze[now.x][now.y] == 'T' && now.keys == m) return now.time;
        for (int d = 0; d < 4; d++) {
            int x = now.x + dx[d], y = now.y + dy[d];
            if (!isOpen(x, y)) continue;
            int keys = now.keys, dead = now.dead | snakeBit[x][y];
            if (keys < m && maze[x][y] == '1' + keys) keys++;
            if (visited[(keys * n + x) * n + y][dead]) continue;
            visited[(keys * n + x) * n + y][dead] = true;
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
