#include <iostream>
#include <vector>
#include <queue>
#include <string>
#include <algorithm>
using namespace std;
typedef long long ll;
const ll OO = 1e15;
int n, m;
vector<string> s;
ll D[100][100][32];
int tag[100][100];

void spread() {
	queue<int> q;
	for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) for (int b = 0; b < 32; b++)
		if (D[i][j][b] < OO) q.push(i * 10000 + j * 100 + b);
	while (!q.empty()) {
		int i = q.front() / 10000, j = q.front() / 100 % 100, b = q.front() % 100;
		q.pop();
		int I[] = {i, i, i + 1, i - 1}, J[] = {j + 1, j - 1, j, j};
		for (int d = 0; d < 4; d++) {
			int x = I[d], y = J[d];
			if (x < 0 || y < 0 || x >= n || y >= n || s[x][y] == '#') continue;
			int c = b | tag[x][y];
			ll w = D[i][j][b] + 1 + (c > b);
			if (w < D[x][y][c]) D[x][y][c] = w, q.push(x * 10000 + y * 100 + c);
		}
	}
}

ll keep(char c) {
	ll lo = OO;
	for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) {
		ll v = s[i][j] == c ? *min_element(D[i][j], D[i][j] + 32) : OO;
		fill(D[i][j], D[i][j] + 32, OO);
		D[i][j][0] = v;
		lo = min(lo, v);
	}
	return lo;
}

int main() {
	while (cin >> n >> m && n) {
		s.assign(n, "");
		int k = 0;
		for (int i = 0; i < n; i++) {
			cin >> s[i];
			for (int j = 0; j < n; j++) {
				tag[i][j] = s[i][j] == 'S' ? 1 << k++ : 0;
				fill(D[i][j], D[i][j] + 32, OO);
				if (s[i][j] == 'K') D[i][j][0] = 0;
			}
		}
		ll ans = OO;
		for (char c : string("123456789").substr(0, m) + "T") {
			spread();
			ans = keep(c);
		}
		if (ans >= OO) cout << "impossible" << endl;
		else cout << ans << endl;
	}
}
