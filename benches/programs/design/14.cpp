#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

struct Info {
    int row, col, keyCount;
    string snakes;
};

int hashOf(const Info &s) {
    return s.row * 1000 + s.col * 10 + s.keyCount;
}

int main() {
    const int dRow[4] = {1, 0, 0, -1};
    const int dCol[4] = {0, -1, 1, 0};
    int n, m;
    while (cin >> n >> m) {
        if (!n && !m) return 0;
        vector<string> grid(n);
        map<pair<int, int>, int> snakeIndex;
        Info begin = {0, 0, 0, ""};
        for (int i = 0; i < n; ++i) {
            cin >> grid[i];
            for (int j = 0; j < n; ++j) {
                if (grid[i][j] == 'S') {
                    snakeIndex[make_pair(i, j)] = begin.snakes.length();
                    begin.snakes += '0';
                } else if (grid[i][j] == 'K') {
                    begin.row = i;
                    begin.col = j;
                }
            }
        }

        multimap<int, Info> agenda;
        set<int> history;
        agenda.insert(make_pair(0, begin));
        history.insert(hashOf(begin));
        string output = "impossible";
        while (!agenda.empty()) {
            int clock = agenda.begin()->first;
            Info here = agenda.begin()->second;
            agenda.erase(agenda.begin());
            if (grid[here.row][here.col] == 'T' && here.keyCount == m) {
                output = to_string(clock);
                break;
            }
            for (int k = 0; k < 4; ++k) {
                Info there = here;
                there.row += dRow[k];
                there.col += dCol[k];
                if (there.row == -1 || there.row == n || there.col == -1 || there.col == n) continue;
                char ch = grid[there.row][there.col];
                int spend = 1;
                if (ch == '#') {
                    continue;
                } else if (ch == 'S') {
                    int idx = snakeIndex[make_pair(there.row, there.col)];
                    if (there.snakes[idx] == '0') spend = 2;
                    there.snakes[idx] = '1';
                } else if (ch >= '1' && ch <= '0' + m) {
                    if (ch - '1' == there.keyCount) there.keyCount++;
                }
                if (history.count(hashOf(there))) continue;
                history.insert(hashOf(there));
                agenda.insert(make_pair(clock + spend, there));
            }
        }
        cout << output << endl;
    }
    return 0;
}
