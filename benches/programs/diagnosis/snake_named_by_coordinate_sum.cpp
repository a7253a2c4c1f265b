// mistake: A snake's bit is (row + column) % 5, so two snakes can share a bit and die together.
// fix: Number the snakes in the order they are read.
// causes: unpaid-fight
#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>

struct Solver {
    static constexpr int NONE = 1 << 29;
    struct Node { int r, c, keys, mask; };
    int n, m;
    char cell[100][101];
    int flag[100][100];
    std::vector<int> cost;
    std::queue<Node> work;

    int &at(const Node &v) { return cost[((v.mask * (m + 1) + v.keys) * n + v.r) * n + v.c]; }

    int run() {
        Node start{};
        for (int r = 0; r < n; ++r) {
            std::scanf("%s", cell[r]);
            for (int c = 0; c < n; ++c) {
                flag[r][c] = cell[r][c] == 'S' ? 1 << (r + c) % 5 : 0;
                if (cell[r][c] == 'K') start = {r, c, 0, 0};
            }
        }
        cost.assign(n * n * (m + 1) * 32, NONE);
        at(start) = 0;
        int answer = NONE;
        for (work.push(start); !work.empty(); work.pop()) {
            const Node u = work.front();
            if (cell[u.r][u.c] == 'T' && u.keys == m) answer = std::min(answer, at(u));
            static const int turn[] = {0, 1, 0, -1, 0};
            for (int d = 0; d < 4; ++d) {
                Node v{u.r + turn[d], u.c + turn[d + 1], u.keys, u.mask};
                if (v.r < 0 || v.r >= n || v.c < 0 || v.c >= n || cell[v.r][v.c] == '#') continue;
                if (cell[v.r][v.c] == '1' + v.keys) ++v.keys;
                v.mask |= flag[v.r][v.c];
                int time = at(u) + (v.mask == u.mask ? 1 : 2);
                if (time >= at(v)) continue;
                at(v) = time;
                work.push(v);
            }
        }
        return answer;
    }
};

int main() {
    for (;;) {
        Solver solver;
        if (std::scanf("%d %d", &solver.n, &solver.m) != 2 || solver.n == 0) break;
        int answer = solver.run();
        if (answer == Solver::NONE) std::puts("impossible");
        else std::printf("%d\n", answer);
    }
}
