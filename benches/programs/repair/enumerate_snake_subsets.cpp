// Choose the snakes to kill in advance, treat the others as walls, and run an unweighted BFS.
#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;

const int INF = 0x3f3f3f3f;
int N, M;
string board[100];
int steps[10][100][100];

int walk(pii from, pii to) {
    for (int k = 0; k <= M; k++)
        for (int i = 0; i < N; i++)
            fill_n(steps[k][i], N, INF);
    queue<tuple<int, int, int>> q;
    q.emplace(0, from.first, from.second);
    steps[0][from.first][from.second] = 0;
    while (!q.empty()) {
        auto [k, i, j] = q.front();
        q.pop();
        for (auto [a, b] : {pii(i + 1, j), pii(i - 1, j), pii(i, j + 1), pii(i, j - 1)}) {
            if (a < 0 || b < 0 || a == N || b == N || board[a][b] == '#')
                continue;
            int nk = k;
            if (isdigit(board[a][b]) && board[a][b] - '0' == k + 1)
                nk++;
            if (steps[nk][a][b] == INF) {
                steps[nk][a][b] = steps[k][i][j] + 1;
                q.emplace(nk, a, b);
            }
        }
    }
    return steps[M][to.first][to.second];
}

int main() {
    ios::sync_with_stdio(false);
    while (cin >> N >> M, cin && N) {
        vector<pii> snakes;
        pii monkey, monk;
        for (int i = 0; i < N; i++) {
            cin >> board[i];
            for (int j = 0; j < N; j++) {
                switch (board[i][j]) {
                case 'K':
                    monkey = {i, j};
                    break;
                case 'T':
                    monk = {i, j};
                    break;
                case 'S':
                    snakes.emplace_back(i, j);
                    break;
                }
            }
        }
        int ans = INF;
        for (unsigned pick = 0; pick < 1u << snakes.size(); pick++) {
            for (size_t s = 0; s < snakes.size(); s++)
                board[snakes[s].first][snakes[s].second] = (pick >> s & 1) ? '.' : '#';
            ans = min(ans, walk(monkey, monk) + __builtin_popcount(pick));
        }
        if (ans == INF)
            cout << "impossible\n";
        else
            cout << ans << "\n";
    }
    return 0;
}
