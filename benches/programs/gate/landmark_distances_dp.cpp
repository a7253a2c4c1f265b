// Snake-free distances between landmarks (snake, keys held), then a DP over sets of dead snakes.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

constexpr int INF = 1e9;
struct Spot {
    int r, c, keys;
};

int solve(const vector<string> &grid, int m) {
    const int n = grid.size();
    vector<Spot> marks;
    auto collect = [&](char what, int low, int high) {
        for (int r = 0; r < n; ++r)
            for (int c = 0; c < n; ++c)
                for (int k = low; k <= high && grid[r][c] == what; ++k)
                    marks.push_back({r, c, k});
    };
    collect('S', 0, m);
    const int start = marks.size();
    const int goal = start + 1;
    collect('K', 0, 0);
    collect('T', m, m);
    auto index = [&](const Spot &s) { return (s.keys * n + s.r) * n + s.c; };
    vector<vector<int>> leg(goal);
    for (int from = 0; from < goal; ++from) {
        vector<int> dist(n * n * (m + 1), INF);
        vector<Spot> order{marks[from]};
        dist[index(marks[from])] = 0;
        for (size_t i = 0; i < order.size(); ++i) {
            const Spot u = order[i];
            auto step = [&](int r, int c) {
                if (min(r, c) < 0 || max(r, c) >= n || grid[r][c] == '#')
                    return;
                Spot v{r, c, u.keys + (grid[r][c] == '1' + u.keys)};
                if (dist[index(v)] != INF)
                    return;
                dist[index(v)] = dist[index(u)] + 1;
                if (grid[r][c] != 'S')
                    order.push_back(v);
            };
            step(u.r - 1, u.c);
            step(u.r + 1, u.c);
            step(u.r, u.c - 1);
            step(u.r, u.c + 1);
        }
        for (const Spot &to : marks)
            leg[from].push_back(dist[index(to)]);
    }
    const int sets = 1 << (start / (m + 1));
    vector<vector<int>> dp(sets, vector<int>(goal, INF));
    dp[0][start] = 0;
    int best = INF;
    for (int dead = 0; dead < sets; ++dead) {
        vector<bool> done(goal, false);
        for (int round = 0; round < goal; ++round) {
            int u = -1;
            for (int v = 0; v < goal; ++v)
                if (!done[v] && (u < 0 || dp[dead][v] < dp[dead][u]))
                    u = v;
            done[u] = true;
            best = min(best, dp[dead][u] + leg[u][goal]);
            for (int v = 0; v < start; ++v) {
                int after = dead | 1 << (v / (m + 1));
                int time = dp[dead][u] + leg[u][v] + (after != dead);
                dp[after][v] = min(dp[after][v], time);
            }
        }
    }
    return best;
}

int main() {
    int n, m;
    while (cin >> n >> m && n > 0) {
        vector<string> grid(n);
        for (auto &row : grid)
            cin >> row;
        const int best = solve(grid, m);
        cout << (best == INF ? "impossible" : to_string(best)) << '\n';
    }
}
