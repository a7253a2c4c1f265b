#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

typedef struct { short x, y; char key, mask; } Item;

static int T[100][100][10][32];
static char G[100][104];
static signed char No[100][100];
static const int DX[] = { 1, 0, 0, -1 }, DY[] = { 0, 1, -1, 0 };

static int &at(const Item &i) { return T[i.x][i.y][(int)i.key][(int)i.mask]; }

static int Search(Item from, int n, int m)
{
	queue<Item> line;
	at(from) = 0;
	for (line.push(from); !line.empty(); line.pop()) {
		const Item cur = line.front();
		if (cur.key == m && G[cur.x][cur.y] == 'T')
			return at(cur);
		for (int d = 0; d != 4; ++d) {
			Item to = cur;
			int cost = 1;
			to.x += DX[d];
			to.y += DY[d];
			if ((unsigned)to.x >= (unsigned)n || (unsigned)to.y >= (unsigned)n || G[to.x][to.y] == '#')
				continue;
			int no = No[to.x][to.y];
			if (no >= 0 && !(to.mask & 1 << no)) {
				to.mask ^= 1 << no;
				cost = 2;
			}
			if (to.key != m && G[to.x][to.y] == '1' + to.key)
				++to.key;
			if (at(to) == -1) {
				at(to) = at(cur) + cost;
				line.push(to);
			}
		}
	}
	return -1;
}

int main(void)
{
	int n, m;
	while (2 == scanf("%d %d", &n, &m) && 0 != n) {
		Item from = { 0, 0, 0, 0 };
		int k = 0;
		for (int i = 0; i != n; ++i) {
			scanf("%s", G[i]);
			memset(T[i], -1, n * sizeof T[i][0]);
			for (int j = 0; j != n; ++j) {
				No[i][j] = G[i][j] == 'S' ? k++ : -1;
				if (G[i][j] == 'K')
					from.x = i, from.y = j;
			}
		}
		int r = Search(from, n, m);
		r < 0 ? printf("impossible\n") : printf("%d\n", r);
	}
	return 0;
}
