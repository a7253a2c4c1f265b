// mistake: The snake bit is flipped with xor, so stepping on a dead snake revives it.
// fix: Set the bit with or.
// causes: kill-toggles, revisit
#include <bits/stdc++.h>
using namespace std;
using State = tuple<int, int, int, int, int>;

string solve(int n, int m, const vector<string> &maze) {
    map<pair<int, int>, int> snakes;
    priority_queue<State, vector<State>, greater<State>> heap;
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) {
            if (maze[r][c] == 'S') snakes.emplace(make_pair(r, c), snakes.size());
            if (maze[r][c] == 'K') heap.emplace(0, r, c, 0, 0);
        }
    }
    vector<bool> done(n * n * 320);
    while (!heap.empty()) {
        int time, r, c, keys, dead;
        tie(time, r, c, keys, dead) = heap.top();
        heap.pop();
        int id = ((r * n + c) * 10 + keys) * 32 + dead;
        if (done[id]) continue;
        done[id] = true;
        if (maze[r][c] == 'T' && keys == m) return to_string(time);
        auto go = [&](int y, int x) {
            if (y < 0 || x < 0 || y >= n || x >= n || maze[y][x] == '#') return;
            char ch = maze[y][x];
            int t = time + 1, k = keys, d = dead;
            if (ch == 'S') {
                int bit = 1 << snakes[{y, x}];
                if (!(d & bit)) ++t;
                d ^= bit;
            } else if (isdigit(ch)) {
                if (ch - '0' == k + 1) ++k;
            }
            heap.emplace(t, y, x, k, d);
        };
        go(r - 1, c);
        go(r + 1, c);
        go(r, c - 1);
        go(r, c + 1);
    }
    return "impossible";
}

int main() {
    int n, m;
    while (cin >> n >> m && n) {
        vector<string> maze(n);
        for (auto &row : maze) cin >> row;
        cout << solve(n, m, maze) << "\n";
    }
}
