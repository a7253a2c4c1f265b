// mistake: The visit stamps are single bytes and are never cleared, so they wrap after 255 searches and fresh states look visited.
// fix: Use int stamps.
// causes: leftovers
#include <stdio.h>
#include <string.h>

const int BIG = 1000000000;
int N, M, snakes, start;
char a[110][110];
int no[110][110];
unsigned char mark[10][10000], tick;
int len[10][10000];
int Q[100005];

int walk(int allow) {
  static const int mv[5] = {0, 1, 0, -1, 0};
  int h = 0, t = 0;
  ++tick;
  Q[t++] = start;
  mark[0][start] = tick;
  len[0][start] = 0;
  while (h < t) {
    int k = Q[h] / 10000, p = Q[h] % 10000;
    h++;
    if (k == M && a[p / N][p % N] == 'T') return len[k][p];
    for (int e = 0; e < 4; e++) {
      int i = p / N + mv[e], j = p % N + mv[e + 1];
      if (i < 0 || j < 0 || i >= N || j >= N) continue;
      if (a[i][j] == '#') continue;
      if (a[i][j] == 'S' && !(allow >> no[i][j] & 1)) continue;
      int k2 = k + (a[i][j] == '1' + k), p2 = i * N + j;
      if (mark[k2][p2] == tick) continue;
      mark[k2][p2] = tick;
      len[k2][p2] = len[k][p] + 1;
      Q[t++] = k2 * 10000 + p2;
    }
  }
  return BIG;
}

int main() {
  while (scanf("%d%d", &N, &M) == 2 && N > 0) {
    snakes = 0;
    for (int i = 0; i < N; i++) scanf("%s", a[i]);
    for (int i = 0; i < N; i++)
      for (int j = 0; j < N; j++) {
        if (a[i][j] == 'K') start = i * N + j;
        if (a[i][j] == 'S') no[i][j] = snakes++;
      }
    int best = BIG;
    for (int s = 0; s < (1 << snakes); s++) {
      int v = walk(s) + __builtin_popcount(s);
      if (v < best) best = v;
    }
    if (best >= BIG) printf("impossible\n");
    else printf("%d\n", best);
  }
  return 0;
}
