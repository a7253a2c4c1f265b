#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
const int N = 110;
struct Q { int pos, key, sta, dep; };
queue<Q> q;
char ch[N * N];
int sk[N * N], n, m;
bool f[10][N * N];
const int off[] = {-N, -1, 1, N};

inline void read_map()
{
    memset(ch, 0, sizeof ch), memset(sk, 0, sizeof sk), memset(f, 0, sizeof f);
    for (int i = 1; i <= n; ++ i) scanf("%s", ch + i * N + 1);
    for (int p = N, c = 0; p < (n + 1) * N; ++ p)
    {
        if (ch[p] == '#') ch[p] = 0;
        else if (ch[p] == 'S') sk[p] = 1 << c ++;
        else if (ch[p] == 'K') q.push((Q){p, 0, 0, 0}), f[0][p] = true;
    }
}

inline int work()
{
    while (q.size())
    {
        Q h = q.front(); q.pop();
        if (ch[h.pos] == 'T' && h.key == m) return h.dep;
        if ((h.sta | sk[h.pos]) != h.sta)
        {
            q.push((Q){h.pos, h.key, h.sta | sk[h.pos], h.dep + 1});
            continue;
        }
        for (int i = 0; i < 4; ++ i)
        {
            int p = h.pos + off[i], k = h.key;
            if (!ch[p]) continue;
            if (k < m && (ch[p] ^ 48) == k + 1) ++ k;
            if (!f[k][p]) f[k][p] = true, q.push((Q){p, k, h.sta, h.dep + 1});
        }
    }
    return -1;
}

int main()
{
    while (scanf("%d%d", &n, &m) == 2 && n)
    {
        read_map();
        int res = work();
        if (~res) printf("%d\n", res);
        else puts("impossible");
    }
    return 0;
}
