#include <bits/stdc++.h>
using namespace std;
using T = tuple<int, int, int, int, int>;
int dis[1 << 18];
inline int enc(int r, int c, int k) { return r << 11 | c << 4 | k; }
int main() {
  for (int n, m; cin >> n >> m && n;) {
    vector<string> b(n);
    map<int, int> sid;
    priority_queue<T, vector<T>, greater<T>> pq;
    fill(dis, dis + enc(n, 0, 0), 1e9);
    for (int r = 0; r < n; r++) {
      cin >> b[r];
      for (int c = 0; c < n; c++) {
        if (b[r][c] == 'K') pq.emplace(0, r, c, 0, 0), dis[enc(r, c, 0)] = 0;
        if (b[r][c] == 'S') { int z = sid.size(); sid[r * n + c] = z; }
      }
    }
    int ans = -1;
    while (!pq.empty() && ans < 0) {
      auto [t, r, c, k, mask] = pq.top();
      pq.pop();
      if (b[r][c] == 'T' && k == m) ans = t;
      for (auto [u, v] : {pair{r + 1, c}, {r, c + 1}, {r - 1, c}, {r, c - 1}}) {
        if (min(u, v) < 0 || max(u, v) >= n || b[u][v] == '#') continue;
        int nk = k + (k < m && b[u][v] == k + '1');
        int nm = b[u][v] == 'S' ? mask | 1 << sid[u * n + v] : mask;
        int nt = t + 1 + (nm != mask);
        int &ref = dis[enc(u, v, nk)];
        if (nt < ref) pq.emplace(ref = nt, u, v, nk, nm);
      }
    }
    ~ans ? cout << ans << '\n' : cout << "impossible\n";
  }
}
