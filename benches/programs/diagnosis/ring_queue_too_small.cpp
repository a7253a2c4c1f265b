// mistake: The ring queue has only 8192 slots, so wide frontiers overwrite waiting states.
// fix: Give the queue room for every state, such as 1 << 22 slots.
// causes: queue-too-small, large-maze
#include <cstdio>
#include <cstring>
#define rep(i, a, b) for (int i = a; i < b; i++)
const int Q = 1 << 13;
const int D[] = {1, -1, 102, -102};
struct Item { int pos, key, mask, time; } q[Q];
char a[102 * 102];
int mark[10][32][102 * 102], tag;
int n, m, head, tail;

void add(int pos, int key, int mask, int time) {
    if (mark[key][mask][pos] == tag) return;
    mark[key][mask][pos] = tag;
    q[tail] = {pos, key, mask, time};
    tail = (tail + 1) % Q;
}

int bfs() {
    while (head != tail) {
        Item u = q[head];
        head = (head + 1) % Q;
        char c = a[u.pos];
        if (c == 'T' && u.key == m) return u.time;
        if (c < 5 && !(u.mask >> c & 1)) {
            add(u.pos, u.key, u.mask | 1 << c, u.time + 1);
            continue;
        }
        rep(d, 0, 4) {
            int p = u.pos + D[d];
            if (a[p] != '#') add(p, u.key + (a[p] == '1' + u.key), u.mask, u.time + 1);
        }
    }
    return -1;
}

int main() {
    while (scanf("%d%d", &n, &m) == 2 && (n || m)) {
        int snakes = 0;
        tag++;
        head = tail = 0;
        memset(a, '#', sizeof a);
        rep(i, 1, n + 1) rep(j, 1, n + 1) {
            int p = i * 102 + j;
            scanf(" %c", a + p);
            if (a[p] == 'S') a[p] = snakes++;
            if (a[p] == 'K') add(p, 0, 0, 0);
        }
        int r = bfs();
        if (r < 0) puts("impossible");
        else printf("%d\n", r);
    }
}
