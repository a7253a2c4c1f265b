// mistake: Infinity is set to 10005 as if a route were bounded by the cell count, so longer routes are reported impossible.
// fix: Use an infinity larger than any route, such as 1 << 29.
// causes: small-infinity, long-route
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <vector>
using namespace std;

typedef pair<int, int> PII;
const int MAXN = 102;
const int OO = 10005;

int N, M, Tx, Ty, Kx, Ky;
char Map[MAXN][MAXN];
int Bit[MAXN][MAXN];
int G[MAXN][MAXN][10][32];

int H(int x, int y, int k)
{
	return abs(x - Tx) + abs(y - Ty);
}

int AStar()
{
	priority_queue<PII, vector<PII>, greater<PII> > Open;
	G[Kx][Ky][0][0] = 0;
	Open.push(PII(H(Kx, Ky, 0), (Kx * N + Ky) * 320));
	while (!Open.empty()) {
		int f = Open.top().first, w = Open.top().second;
		Open.pop();
		int s = w % 32, k = w / 32 % 10, y = w / 320 % N, x = w / 320 / N;
		int g = G[x][y][k][s];
		if (g + H(x, y, k) < f) continue;
		if (x == Tx && y == Ty && k == M) return g;
		for (int i = -1; i <= 1; i++)
			for (int j = -1; j <= 1; j++) {
				if (abs(i) + abs(j) != 1) continue;
				int nx = x + i, ny = y + j;
				if (nx < 0 || nx >= N || ny < 0 || ny >= N || Map[nx][ny] == '#') continue;
				int nk = Map[nx][ny] == k + '1' ? k + 1 : k;
				int ns = s | Bit[nx][ny];
				int ng = g + 1 + (ns != s);
				if (ng >= G[nx][ny][nk][ns]) continue;
				G[nx][ny][nk][ns] = ng;
				Open.push(PII(ng + H(nx, ny, nk), (nx * N + ny) * 320 + nk * 32 + ns));
			}
	}
	return OO;
}

int main()
{
	while (scanf("%d%d", &N, &M) != EOF) {
		if (N == 0) break;
		int Cnt = 0;
		for (int i = 0; i < N; i++) {
			scanf("%s", Map[i]);
			for (int j = 0; j < N; j++) {
				Bit[i][j] = 0;
				if (Map[i][j] == 'S') Bit[i][j] = 1 << Cnt++;
				if (Map[i][j] == 'K') Kx = i, Ky = j;
				if (Map[i][j] == 'T') Tx = i, Ty = j;
				for (int k = 0; k <= M; k++)
					for (int s = 0; s < 32; s++) G[i][j][k][s] = OO;
			}
		}
		int Ans = AStar();
		if (Ans == OO) printf("impossible\n");
		else printf("%d\n", Ans);
	}
	return 0;
}
