// verdict: wrong-answer
// cause: seen-ignores-snakes
// Relaxes times until nothing improves. Each route carries its own dead snakes, but the table of
// best times holds only position and keys.
#include <array>
#include <climits>
#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int MOVES[4][2] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

int solve(const vector<string>& grid, int n, int m) {
    int startRow = 0, startCol = 0, snakes = 0;
    vector<int> snakeBit(n * n);
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (grid[r][c] == 'K') startRow = r, startCol = c;
            if (grid[r][c] == 'S') snakeBit[r * n + c] = 1 << snakes++;
        }
    }
    vector<vector<int>> best(m + 1, vector<int>(n * n, INT_MAX));
    best[0][startRow * n + startCol] = 0;
    deque<array<int, 5>> work = {{startRow, startCol, 0, 0, 0}};
    int answer = -1;
    while (!work.empty()) {
        auto [row, col, keys, dead, time] = work.front();
        work.pop_front();
        if (grid[row][col] == 'T' && keys == m && (answer < 0 || time < answer)) answer = time;
        for (const auto& move : MOVES) {
            int r = row + move[0], c = col + move[1];
            if (r < 0 || r >= n || c < 0 || c >= n || grid[r][c] == '#') continue;
            int held = keys + (keys < m && grid[r][c] - '1' == keys);
            int killed = dead | snakeBit[r * n + c];
            int arrival = time + (killed == dead ? 1 : 2);
            if (arrival < best[held][r * n + c]) {
                best[held][r * n + c] = arrival;
                work.push_back({r, c, held, killed, arrival});
            }
        }
    }
    return answer;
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
