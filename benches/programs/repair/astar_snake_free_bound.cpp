// A* search whose heuristic is the exact remaining time if the snakes were harmless.
#include <bits/stdc++.h>
#define pb push_back
#define sz(v) ((int)(v).size())
using namespace std;
using vi = vector<int>;
using Entry = array<int, 5>;

int n, m;
string s;
vector<vi> adj;

vector<vi> lowerBounds() {
    vector<vi> h(m + 1, vi(n * n, -1));
    vector<pair<int, int>> q = {{m, (int)s.find('T')}};
    h[m][q[0].second] = 0;
    for (int i = 0; i < sz(q); i++) {
        auto [k, v] = q[i];
        for (int before = k - (s[v] == '0' + k); before <= k; before++) {
            for (int u : adj[v]) {
                if (h[before][u] < 0) {
                    h[before][u] = h[k][v] + 1;
                    q.pb({before, u});
                }
            }
        }
    }
    return h;
}

string astar() {
    vector<vi> h = lowerBounds();
    vi snake(n * n);
    for (int v = 0, bit = 1; v < n * n; v++) {
        if (s[v] == 'S') {
            snake[v] = bit;
            bit *= 2;
        }
    }
    vector<bitset<320>> closed(n * n);
    priority_queue<Entry, vector<Entry>, greater<Entry>> open;
    auto offer = [&](int g, int v, int k, int mask) {
        if (h[k][v] >= 0 && !closed[v][k * 32 + mask])
            open.push({g + h[k][v], h[k][v], v, k, mask});
    };
    offer(0, s.find('K'), 0, 0);
    while (sz(open)) {
        auto [f, left, v, k, mask] = open.top();
        open.pop();
        if (left == 0)
            return to_string(f);
        if (closed[v][k * 32 + mask])
            continue;
        closed[v][k * 32 + mask] = true;
        for (int u : adj[v]) {
            int g = f - left + 1 + bool(snake[u] & ~mask);
            offer(g, u, k + (s[u] == '1' + k), mask | snake[u]);
        }
    }
    return "impossible";
}

int main() {
    while (cin >> n >> m and n) {
        s.resize(n * n);
        for (char &c : s)
            cin >> c;
        adj.assign(n * n, vi());
        auto join = [&](int a, int b) {
            if (s[a] != '#' and s[b] != '#') {
                adj[a].pb(b);
                adj[b].pb(a);
            }
        };
        for (int v = 0; v < n * n; v++) {
            if (v % n)
                join(v, v - 1);
            if (v >= n)
                join(v, v - n);
        }
        cout << astar() << '\n';
    }
}
