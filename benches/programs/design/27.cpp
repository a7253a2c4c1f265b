#include <iostream>
#include <queue>
#include <string.h>
using namespace std;

struct zt {
    int h, l, ys, sj;
    int she[5], ns;
    bool operator<(const zt &o) const { return sj > o.sj; }
};
char tu[105][105];
short pc[105][105][10];
int n, m;
priority_queue<zt> dl;

void fang(zt &b) {
    if (pc[b.h][b.l][b.ys] == 0) {
        pc[b.h][b.l][b.ys] = 1;
        dl.push(b);
    }
}

int sou() {
    int f[4][2] = {1, 0, 0, 1, -1, 0, 0, -1};
    while (!dl.empty()) {
        zt a = dl.top();
        dl.pop();
        for (int i = 0; i < 4; i++) {
            zt b = a;
            b.h += f[i][0];
            b.l += f[i][1];
            b.sj++;
            if (b.h >= 0 && b.h < n && b.l >= 0 && b.l < n) {
                char c = tu[b.h][b.l];
                if (c == '.') {
                    fang(b);
                } else if (c == 'T') {
                    if (b.ys == m) return b.sj;
                    fang(b);
                } else if (c == 'S') {
                    int k = 0;
                    while (k < b.ns && b.she[k] != b.h * n + b.l) k++;
                    if (k == b.ns) {
                        b.she[b.ns++] = b.h * n + b.l;
                        b.sj++;
                    }
                    fang(b);
                } else if (c >= '1' && c <= '9') {
                    if (c - '0' == b.ys + 1 && b.ys < m) b.ys++;
                    fang(b);
                }
            }
        }
    }
    return -1;
}

int main() {
    while (cin >> n >> m) {
        if (n == 0) break;
        while (!dl.empty()) dl.pop();
        memset(pc, 0, sizeof(pc));
        for (int i = 0; i < n; i++) cin >> tu[i];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (tu[i][j] == 'K') {
                    zt a = {i, j};
                    fang(a);
                }
        int jg = sou();
        if (jg > 0) cout << jg << endl;
        else cout << "impossible" << endl;
    }
    return 0;
}
