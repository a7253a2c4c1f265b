// verdict: wrong-answer
// cause: dead-snake-costs-again
// Dijkstra's algorithm over position and keys, with a snake's cell as ground that always takes two
// minutes.
#include <algorithm>
#include <cstdio>
#include <functional>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

int rescue(const string& board, int width, int kinds) {
    using Entry = tuple<int, int, int>;
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    vector<bool> settled(board.size() * (kinds + 1));
    heap.emplace(0, board.find('K'), 0);
    while (!heap.empty()) {
        auto [minutes, here, keys] = heap.top();
        heap.pop();
        if (board[here] == 'T' && keys == kinds) return minutes;
        if (settled[here * (kinds + 1) + keys]) continue;
        settled[here * (kinds + 1) + keys] = true;
        for (int cell : {here - 1, here - width, here + 1, here + width}) {
            if (board[cell] == '#') continue;
            bool found = keys < kinds && board[cell] == '1' + keys;
            heap.emplace(minutes + (board[cell] == 'S' ? 2 : 1), cell, keys + found);
        }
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
