// verdict: crash
// cause: grid-too-small
// Counts rows and columns from 1 in a grid of 100 by 100, so N = 100 does not fit. The access is
// checked, which makes the crash certain.
#include <array>
#include <bitset>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int SIDE = 100;
const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, 1, -1};

// Snakes are renamed 'a' to 'e'.
array<array<char, SIDE>, SIDE> grid;

int solve(int n, int m, int startRow, int startCol) {
    vector<bitset<32>> seen((n + 1) * (n + 1) * (m + 1));
    queue<array<int, 5>> open;
    open.push({startRow, startCol, 0, 0, 0});
    for (; !open.empty(); open.pop()) {
        auto [row, col, keys, dead, time] = open.front();
        int snake = grid[row][col] >= 'a' ? 1 << (grid[row][col] - 'a') : 0;
        if (snake & ~dead) {
            open.push({row, col, keys, dead | snake, time + 1});
            continue;
        }
        if (grid[row][col] == 'T' && keys == m) return time;
        for (int d = 0; d < 4; d++) {
            int r = row + DR[d], c = col + DC[d];
            if (r < 1 || r > n || c < 1 || c > n || grid[r][c] == '#') continue;
            int held = keys + (keys < m && grid[r][c] == '1' + keys);
            int place = (held * (n + 1) + r) * (n + 1) + c;
            if (!seen[place][dead]) open.push({r, c, held, dead, time + 1});
            seen[place][dead] = true;
        }
    }
    return -1;
}

int main() {
    int n, m;
    while (cin >> n >> m && n) {
        int startRow = 0, startCol = 0;
        char snakeName = 'a';
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                char& cell = grid.at(r).at(c);
                cin >> cell;
                if (cell == 'K') startRow = r, startCol = c;
                if (cell == 'S') cell = snakeName++;
            }
        }
        int answer = solve(n, m, startRow, startCol);
        if (answer < 0) cout << "impossible" << endl;
        else cout << answer << endl;
    }
}
