// mistake: The search stops at the smallest number of kills that allows a rescue, although more kills can be quicker.
// fix: Take the minimum over all subsets of snakes.
// causes: none
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int INF = 1000000000;
int n, m;
string s;

int bfs() {
    int area = n * n;
    vector<int> dist(area * (m + 1), INF);
    vector<int> order(1, s.find('K'));
    dist[order[0]] = 0;
    for (size_t i = 0; i < order.size(); i++) {
        int u = order[i], p = u % area, k = u / area;
        int next[4] = {p - n, p + n, p % n ? p - 1 : -1, (p + 1) % n ? p + 1 : -1};
        for (int t : next) {
            if (t < 0 || t >= area || s[t] == '#') continue;
            int v = (k + (s[t] == '1' + k)) * area + t;
            if (dist[v] != INF) continue;
            dist[v] = dist[u] + 1;
            order.push_back(v);
        }
    }
    return dist[m * area + s.find('T')];
}

int main() {
    while (cin >> n >> m && n) {
        s.resize(n * n);
        vector<int> snakes;
        for (int i = 0; i < n * n; i++) {
            cin >> s[i];
            if (s[i] == 'S') snakes.push_back(i);
        }
        int count = snakes.size(), ans = INF;
        for (int fights = 0; fights <= count && ans == INF; fights++) {
            for (int killed = 0; killed < 1 << count; killed++) {
                if (__builtin_popcount(killed) != fights) continue;
                for (int i = 0; i < count; i++) s[snakes[i]] = killed >> i & 1 ? '.' : '#';
                ans = min(ans, bfs() + fights);
            }
        }
        if (ans >= INF) cout << "impossible" << endl;
        else cout << ans << endl;
    }
}
