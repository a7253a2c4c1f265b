// verdict: wrong-answer
// cause: snakes-die-for-everyone
// A search with a bucket for each minute. It writes a kill on the board, so routes that never
// fought the snake cross it free.
#include <algorithm>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>
using namespace std;

int rescue(string board, int width, int kinds) {
    vector<vector<char>> seen(kinds + 1, vector<char>(board.size()));
    vector<pair<int, int>> buckets[3];
    buckets[0].emplace_back(board.find('K'), 0);
    for (int minute = 0; buckets[0].size() + buckets[1].size() + buckets[2].size(); minute++) {
        for (auto [here, keys] : buckets[minute % 3]) {
            if (board[here] == 'T' && keys == kinds) return minute;
            for (int cell : {here + 1, here + width, here - 1, here - width}) {
                int held = keys + (keys < kinds && board[cell] == '1' + keys);
                if (board[cell] == '#' || seen[held][cell]) continue;
                seen[held][cell] = true;
                int arrival = minute + 1;
                if (board[cell] == 'S') {
                    board[cell] = '.';
                    arrival++;
                }
                buckets[arrival % 3].emplace_back(cell, held);
            }
        }
        buckets[minute % 3].clear();
    }
    return -1;
}

int main() {
    int size, kinds;
    char row[128];
    while (scanf("%d %d", &size, &kinds) == 2 && size != 0) {
        // Walls all round save the bounds checks.
        int width = size + 2;
        string board(width * width, '#');
        for (int y = 1; y <= size && scanf("%127s", row) == 1; y++) {
            board.replace(y * width + 1, size, row);
        }
        int minutes = rescue(board, width, kinds);
        if (minutes < 0) puts("impossible");
        else printf("%d\n", minutes);
    }
}
