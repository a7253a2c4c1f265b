// mistake: The key count is unpacked with three bits, so 8 keys read as 0; mazes with M >= 8 come out impossible.
// fix: Mask with 15.
// causes: many-keys
#include <cstdio>
#include <vector>
#include <bitset>
using namespace std;

static char cell[128 * 128];
static int snakeBit[128 * 128];
static bitset<1 << 23> closed;
static const int STEP[4] = {-128, 128, -1, 1};

inline int pack(int pos, int keys, int mask) { return pos << 9 | keys << 5 | mask; }

int search(int start, int m) {
  vector<int> bucket[3];
  closed.reset();
  bucket[0].push_back(pack(start, 0, 0));
  for (int t = 0; bucket[0].size() + bucket[1].size() + bucket[2].size() > 0; ++t) {
    vector<int> cur;
    cur.swap(bucket[t % 3]);
    for (int code : cur) {
      if (closed[code]) continue;
      closed[code] = true;
      int pos = code >> 9;
      int keys = code >> 5 & 7;
      int mask = code & 31;
      if (cell[pos] == 'T' && keys == m) return t;
      for (int s : STEP) {
        int to = pos + s;
        if (cell[to] == '#') continue;
        int cost = (snakeBit[to] & ~mask) ? 2 : 1;
        int next = pack(to, keys + (cell[to] == '1' + keys), mask | snakeBit[to]);
        if (!closed[next]) bucket[(t + cost) % 3].push_back(next);
      }
    }
  }
  return -1;
}

int main() {
  int n, m;
  char row[128];
  while (scanf("%d %d", &n, &m) == 2 && n != 0) {
    for (int p = 0; p < 128 * 128; ++p) {
      cell[p] = '#';
      snakeBit[p] = 0;
    }
    int start = 0, snakes = 0;
    for (int i = 1; i <= n; ++i) {
      scanf("%s", row + 1);
      for (int j = 1; j <= n; ++j) {
        int p = i * 128 + j;
        cell[p] = row[j];
        if (row[j] == 'K') start = p;
        if (row[j] == 'S') snakeBit[p] = 1 << snakes++;
      }
    }
    int best = search(start, m);
    if (best >= 0) printf("%d\n", best);
    else printf("impossible\n");
  }
}
