#include <iostream>
#include <cstring>
#include <queue>
#include <bitset>
using namespace std;

class Monkey {
public:
	int px, py, keys, used;
	bitset<5> beaten;
	Monkey() : px(0), py(0), keys(0), used(0) {}
	bool operator<(const Monkey& r) const { return used > r.used; }
};

int N, M;
char area[100][100];
int order[100][100];
bool gone[100][100][10];

bool advance(Monkey& k, char way) {
	if (way == 'N') k.px--;
	if (way == 'S') k.px++;
	if (way == 'W') k.py--;
	if (way == 'E') k.py++;
	if (k.px < 0 || k.py < 0 || k.px >= N || k.py >= N) return false;
	char c = area[k.px][k.py];
	if (c == '#') return false;
	k.used++;
	if (c >= '1' && c <= '0' + M) {
		int v = c - '0';
		if (v > k.keys + 1) return false;
		if (v == k.keys + 1) k.keys = v;
	}
	else if (c == 'S' && !k.beaten.test(order[k.px][k.py])) {
		k.beaten.set(order[k.px][k.py]);
		k.used++;
	}
	return true;
}

int main() {
	while (cin >> N >> M && N) {
		Monkey k;
		int s = 0, ans = -1;
		for (int i = 0; i < N * N; i++) {
			cin >> area[i / N][i % N];
			if (area[i / N][i % N] == 'K') k.px = i / N, k.py = i % N;
			if (area[i / N][i % N] == 'S') order[i / N][i % N] = s++;
		}
		memset(gone, false, sizeof(gone));
		priority_queue<Monkey> Q;
		Q.push(k);
		gone[k.px][k.py][0] = true;
		do {
			k = Q.top();
			Q.pop();
			if (k.keys == M && area[k.px][k.py] == 'T') { ans = k.used; break; }
			for (const char* w = "NWSE"; *w; w++) {
				Monkey j = k;
				if (advance(j, *w) && !gone[j.px][j.py][j.keys]) {
					gone[j.px][j.py][j.keys] = true;
					Q.push(j);
				}
			}
		} while (!Q.empty());
		if (ans == -1) cout << "impossible" << endl;
		else cout << ans << endl;
	}
	return 0;
}
