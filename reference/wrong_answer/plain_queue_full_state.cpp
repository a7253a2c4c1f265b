// verdict: wrong-answer
// cause: plain-queue
// A plain queue over position, keys and dead snakes. It takes the first arrival at the goal as the
// best, though that has the fewest steps and not the least time.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {1, 0, -1, 0}, DC[4] = {0, 1, 0, -1};

struct State {
    int row, col, keys, dead, time;
};

int solve(const vector<string>& grid, int n, int m) {
    int startRow = 0, startCol = 0, snakes = 0;
    vector<int> snakeBit(n * n);
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (grid[r][c] == 'K') startRow = r, startCol = c;
            if (grid[r][c] == 'S') snakeBit[r * n + c] = 1 << snakes++;
        }
    }
    vector<bool> seen(n * n * (m + 1) << snakes);
    queue<State> open;
    open.push({startRow, startCol, 0, 0, 0});
    while (!open.empty()) {
        State from = open.front();
        open.pop();
        for (int d = 0; d < 4; d++) {
            int r = from.row + DR[d], c = from.col + DC[d];
            if (r < 0 || r >= n || c < 0 || c >= n || grid[r][c] == '#') continue;
            State to = {r, c, from.keys, from.dead | snakeBit[r * n + c], from.time + 1};
            if (to.dead != from.dead) to.time++;
            if (to.keys < m && grid[r][c] == '1' + to.keys) to.keys++;
            if (to.keys == m && grid[r][c] == 'T') return to.time;
            int index = ((to.dead * (m + 1) + to.keys) * n + r) * n + c;
            if (!seen[index]) open.push(to);
            seen[index] = true;
        }
    }
    return -1;
}

int main() {
    int n, m;
    while (cin >> n >> m && n) {
        vector<string> grid(n);
        for (string& row : grid) cin >> row;
        int answer = solve(grid, n, m);
        if (answer < 0) cout << "impossible\n";
        else cout << answer << '\n';
    }
}
