#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct rec {
    int x, y, len, sn;
    bool operator < (const rec &b) const { return len > b.len; }
} cur;
char z[111][111];
bool v[111][111][32];
int n, m;
const int wx[4] = {-1, 0, 1, 0}, wy[4] = {0, 1, 0, -1};

bool walk(char goal) {
    priority_queue<rec> h;
    memset(v, 0, sizeof v);
    h.push(cur);
    while (!h.empty()) {
        rec a = h.top(); h.pop();
        if (v[a.x][a.y][a.sn]) continue;
        v[a.x][a.y][a.sn] = 1;
        if (z[a.x][a.y] == goal) {
            cur = a;
            return true;
        }
        for (int i = 0; i < 4; i ++) {
            rec b = {a.x + wx[i], a.y + wy[i], a.len + 1, a.sn};
            int c = z[b.x][b.y];
            if (!c || c == '#') continue;
            if (c <= 5 && !(b.sn >> (c - 1) & 1)) b.sn |= 1 << (c - 1), b.len ++;
            if (!v[b.x][b.y][b.sn]) h.push(b);
        }
    }
    return false;
}

int main() {
    while (scanf("%d%d", &n, &m) > 0 && n) {
        memset(z, 0, sizeof z);
        int c = 0;
        for (int i = 1; i <= n; i ++) {
            scanf("%s", z[i] + 1);
            for (int j = 1; j <= n; j ++)
                if (z[i][j] == 'K') cur = rec{i, j, 0, 0};
                else if (z[i][j] == 'S') z[i][j] = ++ c;
        }
        bool ok = true;
        for (int k = 1; k <= m && ok; k ++) ok = walk('0' + k);
        if (ok && walk('T')) printf("%d\n", cur.len);
        else puts("impossible");
    }
}
