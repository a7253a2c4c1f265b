// mistake: Each stage starts with every snake alive again.
// fix: Carry the mask of dead snakes from one stage to the next.
// causes: dead-snake-costs-again, revisit
#include <bits/stdc++.h>
using namespace std;

struct Walker {
    int time, y, x, dead;
    bool operator<(const Walker &o) const { return time > o.time; }
};
int n, m, snake[102][102];
char room[102][102];

// Walks from the given starts to the cells that hold `target`, earliest arrival first.
vector<Walker> stage(const vector<Walker> &starts, char target) {
    priority_queue<Walker> heap(starts.begin(), starts.end());
    vector<bitset<32>> seen((n + 2) * (n + 2));
    vector<Walker> arrived;
    while (!heap.empty()) {
        Walker w = heap.top();
        heap.pop();
        auto &here = seen[w.y * (n + 2) + w.x];
        if (here[w.dead]) continue;
        here[w.dead] = true;
        if (room[w.y][w.x] == target) {
            arrived.push_back(w);
            continue;
        }
        for (int d = 1; d < 9; d += 2) {
            int y = w.y + d / 3 - 1, x = w.x + d % 3 - 1;
            if (room[y][x] == '#') continue;
            int dead = w.dead | snake[y][x];
            if (!seen[y * (n + 2) + x][dead]) heap.push({w.time + 1 + (dead != w.dead), y, x, dead});
        }
    }
    return arrived;
}

int main() {
    while (cin >> n >> m && n != 0) {
        memset(room, '#', sizeof room);
        vector<Walker> party;
        int found = 0;
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= n; x++) {
                cin >> room[y][x];
                snake[y][x] = room[y][x] == 'S' ? 1 << found++ : 0;
                if (room[y][x] == 'K') party.push_back({0, y, x, 0});
            }
        }
        for (int key = 1; key <= m; key++) {
            party = stage(party, '0' + key);
            for (Walker &w : party) w.dead = 0;
        }
        party = stage(party, 'T');
        cout << (party.empty() ? "impossible" : to_string(party[0].time)) << '\n';
    }
}
