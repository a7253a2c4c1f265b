// mistake: The A* estimate adds the missing keys to the distance to T; keys can lie on the way, so it overestimates and a longer route can finish first.
// fix: Use `max(toGoal, m - p.keys)`.
// causes: none
#include <bits/stdc++.h>
using namespace std;

struct Pos {
    int row, col, keys, slain;
    bool operator<(const Pos& b) const {
        if (row != b.row) return row < b.row;
        if (col != b.col) return col < b.col;
        if (keys != b.keys) return keys < b.keys;
        return slain < b.slain;
    }
};

int n, m, goalRow, goalCol;
vector<string> board;
map<pair<int, int>, int> snakeAt;

int estimate(const Pos& p) {
    int toGoal = abs(p.row - goalRow) + abs(p.col - goalCol);
    return toGoal + (m - p.keys);
}

int aStar(Pos start) {
    map<Pos, int> cost;
    set<pair<int, Pos>> fringe;
    cost[start] = 0;
    fringe.insert({estimate(start), start});
    while (!fringe.empty()) {
        Pos p = fringe.begin()->second;
        fringe.erase(fringe.begin());
        int g = cost[p];
        if (p.row == goalRow && p.col == goalCol && p.keys == m) return g;
        const int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
        for (int i = 0; i < 4; i++) {
            Pos q = {p.row + dr[i], p.col + dc[i], p.keys, p.slain};
            if (min(q.row, q.col) < 0 || max(q.row, q.col) >= n) continue;
            char ch = board[q.row][q.col];
            if (ch == '#') continue;
            int ng = g + 1;
            if (ch == '1' + q.keys) q.keys++;
            auto snake = snakeAt.find({q.row, q.col});
            if (snake != snakeAt.end() && !(q.slain & snake->second)) {
                q.slain |= snake->second;
                ng++;
            }
            auto old = cost.find(q);
            if (old != cost.end()) {
                if (old->second <= ng) continue;
                fringe.erase({old->second + estimate(q), q});
            }
            cost[q] = ng;
            fringe.insert({ng + estimate(q), q});
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    while (cin >> n >> m, cin && n) {
        board.assign(n, "");
        snakeAt.clear();
        Pos start = {0, 0, 0, 0};
        int count = 0;
        for (int r = 0; r < n; r++) {
            cin >> board[r];
            for (int c = 0; c < n; c++) {
                if (board[r][c] == 'K') start.row = r, start.col = c;
                if (board[r][c] == 'T') goalRow = r, goalCol = c;
                if (board[r][c] == 'S') snakeAt[{r, c}] = 1 << count++;
            }
        }
        int minutes = aStar(start);
        if (minutes < 0) cout << "impossible\n";
        else cout << minutes << "\n";
    }
}
