#include <iostream>
#include <queue>
#include <algorithm>
using namespace std;

const int WALL = -1, ROAD = 0, MONK = 10, SNAKE = 100;

struct Wukong {
    int x = 0, y = 0, time = 0, key = 0;
    unsigned char dead = 0;
    friend bool operator>(Wukong a, Wukong b) { return a.time > b.time; }
};

int room[102][102];
bool visited[102][102][10];
int n, m, snakes;

Wukong input() {
    Wukong w;
    fill(&room[0][0], &room[0][0] + 102 * 102, WALL);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            char c;
            cin >> c;
            switch (c) {
                case '#': break;
                case 'K': w.x = i; w.y = j; room[i][j] = ROAD; break;
                case '.': room[i][j] = ROAD; break;
                case 'T': room[i][j] = MONK; break;
                case 'S': room[i][j] = SNAKE + snakes++; break;
                default: room[i][j] = c - '0' <= m ? c - '0' : ROAD;
            }
            for (int k = 0; k < 10; k++) visited[i][j][k] = false;
        }
    }
    return w;
}

int main() {
    int dx[] = {0, -1, 0, 1}, dy[] = {-1, 0, 1, 0};
    while (cin >> n >> m, n > 0 && cin) {
        priority_queue<Wukong, vector<Wukong>, greater<Wukong>> pq;
        pq.push(input());
        while (!pq.empty()) {
            Wukong w = pq.top();
            if (room[w.x][w.y] == MONK && w.key == m) break;
            pq.pop();
            if (visited[w.x][w.y][w.key]) continue;
            visited[w.x][w.y][w.key] = true;
            for (int d = 0; d < 4; d++) {
                Wukong e = w;
                e.x += dx[d], e.y += dy[d], e.time += 1;
                int r = room[e.x][e.y];
                if (r == WALL) continue;
                if (r >= SNAKE) {
                    if ((e.dead & (1 << (r - SNAKE))) == 0) e.time += 1;
                    e.dead |= 1 << (r - SNAKE);
                } else if (r != MONK && r == e.key + 1) {
                    e.key = r;
                }
                pq.push(e);
            }
        }
        if (pq.empty()) cout << "impossible" << endl;
        else cout << pq.top().time << endl;
    }
}
