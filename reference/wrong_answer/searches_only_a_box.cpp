// verdict: wrong-answer
// cause: none
// A plain queue with a turn of waiting for a fight. It searches only the box around the start,
// goal, keys and snakes, widened by one cell, though walls can force a wider detour.
#include <algorithm>
#include <array>
#include <bitset>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {0, 1, 0, -1}, DC[4] = {-1, 0, 1, 0};

int solve(const vector<string>& grid, int n, int m) {
    int startRow = 0, startCol = 0, snakes = 0;
    vector<int> snakeBit(n * n);
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (grid[r][c] == 'K') startRow = r, startCol = c;
            if (grid[r][c] == 'S') snakeBit[r * n + c] = 1 << snakes++;
        }
    }
    int top = n, bottom = 0, left = n, right = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (grid[r][c] == '.' || grid[r][c] == '#') continue;
            top = min(top, max(r - 1, 0));
            bottom = max(bottom, min(r + 1, n - 1));
            left = min(left, max(c - 1, 0));
            right = max(right, min(c + 1, n - 1));
        }
    }
    vector<bitset<32>> seen(n * n * (m + 1));
    queue<array<int, 5>> open;
    open.push({startRow, startCol, 0, 0, 0});
    for (; !open.empty(); open.pop()) {
        auto [row, col, keys, dead, time] = open.front();
        if (snakeBit[row * n + col] & ~dead) {
            open.push({row, col, keys, dead | snakeBit[row * n + col], time + 1});
            continue;
        }
        if (grid[row][col] == 'T' && keys == m) return time;
        for (int d = 0; d < 4; d++) {
            int r = row + DR[d], c = col + DC[d];
            if (r < top || r > bottom || c < left || c > right || grid[r][c] == '#') continue;
            int held = keys + (keys < m && grid[r][c] == '1' + keys);
            if (seen[(held * n + r) * n + c][dead]) continue;
            seen[(held * n + r) * n + c][dead] = true;
            open.push({r, c, held, dead, time + 1});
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
