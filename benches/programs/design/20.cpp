#include <iostream>
#include <queue>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

struct Status {
    int x, y;
    int keyMask;
    int snakeMask;
    int time;

    long long code() const {
        return (((long long)x * 100 + y) * 512 + keyMask) * 32 + snakeMask;
    }
};

int main() {
    auto cmp = [](const Status &a, const Status &b) { return a.time > b.time; };
    const vector<pair<int, int>> moves = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    int n, m;
    while (cin >> n >> m && n) {
        vector<string> maze(n);
        vector<vector<int>> label(n, vector<int>(n, -1));
        priority_queue<Status, vector<Status>, decltype(cmp)> heap(cmp);
        unordered_set<long long> closed;
        int labels = 0;
        for (int i = 0; i < n; i++) {
            cin >> maze[i];
            for (int j = 0; j < n; j++) {
                if (maze[i][j] == 'K') heap.push({i, j, 0, 0, 0});
                if (maze[i][j] == 'S') label[i][j] = labels++;
            }
        }
        const int full = (1 << m) - 1;
        bool saved = false;
        while (!saved && !heap.empty()) {
            Status s = heap.top();
            heap.pop();
            if (maze[s.x][s.y] == 'T' && s.keyMask == full) {
                cout << s.time << endl;
                saved = true;
            }
            for (auto &mv : moves) {
                Status t = s;
                t.x += mv.first;
                t.y += mv.second;
                if (t.x < 0 || t.x >= n || t.y < 0 || t.y >= n) continue;
                char c = maze[t.x][t.y];
                if (c == '#') continue;
                t.time++;
                if (c >= '1' && c < '1' + m) t.keyMask |= 1 << (c - '1');
                if (c == 'S') t.snakeMask |= 1 << label[t.x][t.y];
                if (t.snakeMask != s.snakeMask) t.time++;
                if (closed.insert(t.code()).second) heap.push(t);
            }
        }
        if (!saved) cout << "impossible" << endl;
    }
    return 0;
}
