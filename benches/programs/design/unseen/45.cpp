#include <bits/stdc++.h>
using namespace std;
using T4 = tuple<int, int, int, int>;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    for (int n, m; cin >> n >> m, cin && n;) {
        int w = n + 2;
        string s(w, '#');
        for (int i = 0; i < n; i++) {
            string t;
            cin >> t;
            s += "#" + t + "#";
        }
        s += string(w, '#');
        vector<int> bit(s.size());
        for (int i = 0, b = 1; i < (int)s.size(); i++)
            if (s[i] == 'S') bit[i] = b, b *= 2;
        vector<bitset<10>> done(s.size());
        priority_queue<T4, vector<T4>, greater<>> pq;
        pq.emplace(0, (int)s.find('K'), 0, 31);
        int res = -1;
        while (pq.size()) {
            auto [d, u, k, alive] = pq.top();
            pq.pop();
            if (done[u][k]) continue;
            done[u][k] = 1;
            if (s[u] == 'T' and k >= m) {
                res = d;
                break;
            }
            for (int v : {u - w, u - 1, u + 1, u + w})
                if (s[v] != '#')
                    pq.emplace(d + 1 + !!(alive & bit[v]), v, k + (s[v] == k + '1'), alive & ~bit[v]);
        }
        cout << (~res ? to_string(res) : "impossible"s) << "\n";
    }
}
