#include <bits/stdc++.h>
#define pb push_back
#define mp make_pair
#define all(v) v.begin(), v.end()
#define F first
#define S second
using namespace std;
typedef pair<int, int> ii;
typedef pair<ii, int> key_t_;
typedef vector<ii> vii;

int n, m;
string t[100];
ii dd[4] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};

int go(ii from) {
    map<key_t_, int> dist;
    set<pair<pair<int, key_t_>, vii>> st;
    dist[mp(from, 0)] = 0;
    st.insert(mp(mp(0, mp(from, 0)), vii()));
    while (st.size()) {
        auto top = *st.begin();
        st.erase(st.begin());
        int d = top.F.F, k = top.F.S.S;
        ii p = top.F.S.F;
        if (t[p.F][p.S] == 'T' && k == m) return d;
        for (ii o : dd) {
            ii q(p.F + o.F, p.S + o.S);
            if (q.F < 0 || q.S < 0 || q.F >= n || q.S >= n) continue;
            char c = t[q.F][q.S];
            if (c == '#') continue;
            vii dead = top.S;
            int nd = d + 1;
            if (c == 'S' && find(all(dead), q) == dead.end()) dead.pb(q), nd++;
            key_t_ to(q, k < m && c == '1' + k ? k + 1 : k);
            auto it = dist.find(to);
            if (it != dist.end() && it->S <= nd) continue;
            dist[to] = nd;
            st.insert(mp(mp(nd, to), dead));
        }
    }
    return -1;
}

int main() {
    cin.tie(0);
    while (cin >> n >> m and n) {
        ii from;
        for (int i = 0; i < n; i++) {
            cin >> t[i];
            if (t[i].find('K') != string::npos) from = mp(i, (int)t[i].find('K'));
        }
        int r = go(from);
        if (r == -1) cout << "impossible\n";
        else cout << r << "\n";
    }
}
