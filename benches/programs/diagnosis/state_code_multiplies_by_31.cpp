// mistake: The state code multiplies by 31 before adding the snake mask, so five dead snakes collide with one more key and no dead snakes.
// fix: Multiply by 32.
// causes: five-snakes
#include <iostream>
#include <string>
#include <tuple>
#include <unordered_set>
#include <vector>
using namespace std;
using st = tuple<int, int, int, int>;

int code(int r, int c, int k, int s) { return ((r * 100 + c) * 10 + k) * 31 + s; }

void solve(int n, int m) {
    vector<string> g(n);
    for (auto &s : g) cin >> s;
    vector<vector<int>> who(n, vector<int>(n, -1));
    vector<int> have(10);
    vector<st> now, soon, later;
    int z = 0;
    for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) {
        if (g[r][c] == 'K') now.emplace_back(r, c, 0, 0);
        if (g[r][c] == 'S') who[r][c] = z++;
        if (isdigit(g[r][c])) have[g[r][c] - '0']++;
    }
    for (int k = 1; k <= m; k++) if (!have[k]) { cout << "impossible\n"; return; }
    unordered_set<int> used;
    const int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
    for (int t = 0; !now.empty() || !soon.empty(); t++) {
        for (auto &e : now) {
            int r, c, k, s;
            tie(r, c, k, s) = e;
            if (!used.insert(code(r, c, k, s)).second) continue;
            if (k == m && g[r][c] == 'T') { cout << t << "\n"; return; }
            for (int d = 0; d < 4; d++) {
                int a = r + dr[d], b = c + dc[d];
                if (min(a, b) < 0 || max(a, b) >= n || g[a][b] == '#') continue;
                int w = who[a][b];
                if (w >= 0 && !(s >> w & 1)) later.emplace_back(a, b, k, s | 1 << w);
                else if (g[a][b] == '1' + k) soon.emplace_back(a, b, k + 1, s);
                else soon.emplace_back(a, b, k, s);
            }
        }
        now.swap(soon);
        soon.swap(later);
        later.clear();
    }
    cout << "impossible\n";
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    while (cin >> n >> m && (n || m)) solve(n, m);
}
