#include <iostream>
#include <string>
#include <vector>
using namespace std;

// A move takes 1 or 2 minutes, so three rotating lists are enough (no heap).

struct Monkey {
    int row, col;
    int nextKey;
    bool beaten[5];
};

string room[100];
int snakeRow[5], snakeCol[5], snakeCount;
int stamp[100][100][11];
int caseNo = 0;

int whichSnake(int row, int col) {
    for (int i = 0; i < snakeCount; i++)
        if (snakeRow[i] == row && snakeCol[i] == col) return i;
    return -1;
}

bool rescue(int n, int m, Monkey start, int &minute) {
    const int moves[4][2] = { {1, 0}, {0, -1}, {-1, 0}, {0, 1} };
    vector<Monkey> bucket[3];
    bucket[0].push_back(start);
    for (minute = 0; bucket[0].size() + bucket[1].size() + bucket[2].size() > 0; minute++) {
        vector<Monkey> &today = bucket[minute % 3];
        for (size_t i = 0; i < today.size(); i++) {
            Monkey a = today[i];
            if (room[a.row][a.col] == '0' + a.nextKey) a.nextKey++;
            if (room[a.row][a.col] == 'T' && a.nextKey > m) return true;
            if (stamp[a.row][a.col][a.nextKey] == caseNo) continue;
            stamp[a.row][a.col][a.nextKey] = caseNo;
            for (int j = 0; j < 4; j++) {
                Monkey b = a;
                b.row += moves[j][0];
                b.col += moves[j][1];
                if (b.row < 0 || b.col < 0 || b.row >= n || b.col >= n) continue;
                if (room[b.row][b.col] == '#') continue;
                int spend = 1;
                int w = whichSnake(b.row, b.col);
                if (w >= 0 && !b.beaten[w]) {
                    b.beaten[w] = true;
                    spend = 2;
                }
                bucket[(minute + spend) % 3].push_back(b);
            }
        }
        today.clear();
    }
    return false;
}

int main() {
    int n, m;
    while (cin >> n >> m) {
        if (n == 0) return 0;
        caseNo++;
        snakeCount = 0;
        Monkey start = {};
        start.nextKey = 1;
        for (int r = 0; r < n; r++) {
            cin >> room[r];
            for (int c = 0; c < n; c++) {
                if (room[r][c] == 'K') {
                    start.row = r;
                    start.col = c;
                } else if (room[r][c] == 'S') {
                    snakeRow[snakeCount] = r;
                    snakeCol[snakeCount] = c;
                    snakeCount++;
                }
            }
        }
        int minute;
        if (rescue(n, m, start, minute)) cout << minute << endl;
        else cout << "impossible" << endl;
    }
}
