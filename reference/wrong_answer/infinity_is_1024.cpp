// verdict: wrong-answer
// cause: small-infinity
// Relaxes times over position, keys and dead snakes, starting from an infinity of 1024. Any longer
// rescue is called impossible.
#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int INF = 1024;
const int MOVES[4][2] = {{1, 0}, {0, -1}, {0, 1}, {-1, 0}};

int solve(const vector<string>& grid, int n, int m) {
    int startRow = 0, startCol = 0, snakes = 0;
    vector<int> snakeBit(n * n);
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (grid[r][c] == 'K') startRow = r, startCol = c;
            if (grid[r][c] == 'S') snakeBit[r * n + c] = 1 << snakes++;
        }
    }
    vector<int> table(n * n * (m + 1) << snakes, INF);
    auto best = [&](int r, int c, int keys, int dead) -> int& {
        return table[((dead * (m + 1) + keys) * n + r) * n + c];
    };
    best(startRow, startCol, 0, 0) = 0;
    queue<array<int, 4>> work;
    work.push({startRow, startCol, 0, 0});
    int answer = INF;
    for (; !work.empty(); work.pop()) {
        auto [row, col, keys, dead] = work.front();
        int time = best(row, col, keys, dead);
        if (grid[row][col] == 'T' && keys == m) answer = min(answer, time);
        for (const auto& move : MOVES) {
            int r = row + move[0], c = col + move[1];
            if (r < 0 || r >= n || c < 0 || c >= n || grid[r][c] == '#') continue;
            int held = keys + (keys < m && grid[r][c] - '1' == keys);
            int killed = dead | snakeBit[r * n + c];
            int arrival = time + (killed == dead ? 1 : 2);
            if (arrival >= best(r, c, held, killed)) continue;
            best(r, c, held, killed) = arrival;
            work.push({r, c, held, killed});
        }
    }
    return answer == INF ? -1 : answer;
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
