// verdict: wrong-answer
// cause: dead-snake-costs-again
// A plain queue in which a fight takes a turn of waiting. It records each kill, but starts a fight
// without looking at that record.
#include <bitset>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int n, m, startX, startY;
char maze[100][101];
int snakeBit[100][100];
const int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};

struct Node {
    int x, y, keys, dead, time;
    bool fighting;
};

int bfs() {
    vector<bitset<32>> visited(n * n * (m + 1));
    queue<Node> line;
    line.push({startX, startY, 0, 0, 0, false});
    while (!line.empty()) {
        Node now = line.front();
        line.pop();
        if (now.fighting) {
            line.push({now.x, now.y, now.keys, now.dead, now.time + 1, false});
            continue;
        }
        if (maze[now.x][now.y] == 'T' && now.keys == m) return now.time;
        for (int d = 0; d < 4; d++) {
            int x = now.x + dx[d], y = now.y + dy[d];
            if (x < 0 || y < 0 || x >= n || y >= n || maze[x][y] == '#') continue;
            int keys = now.keys, dead = now.dead | snakeBit[x][y];
            if (keys < m && maze[x][y] == '1' + keys) keys++;
            if (visited[(x * n + y) * (m + 1) + keys][dead]) continue;
            visited[(x * n + y) * (m + 1) + keys][dead] = true;
            line.push({x, y, keys, dead, now.time + 1, maze[x][y] == 'S'});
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
