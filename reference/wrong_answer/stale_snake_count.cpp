// verdict: wrong-answer
// cause: snake-counter-not-reset
// A heap search that numbers snakes with a counter it never resets. Any one maze comes out right,
// but after the fifth snake of a file the rest go unnumbered and cost nothing.
#include <algorithm>
#include <array>
#include <bitset>
#include <cstdio>
#include <functional>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int MAX_SNAKES = 5;
int snakeCount;

int rescue(const string& board, int width, int kinds) {
    vector<int> snakeBit(board.size());
    for (size_t cell = 0; cell < board.size(); cell++) {
        if (board[cell] == 'S' && snakeCount < MAX_SNAKES) snakeBit[cell] = 1 << snakeCount++;
    }
    using Entry = array<int, 4>;
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    vector<bitset<32>> settled(board.size() * (kinds + 1));
    heap.push({0, int(board.find('K')), 0, 0});
    while (!heap.empty()) {
        auto [minutes, here, keys, dead] = heap.top();
        heap.pop();
        if (board[here] == 'T' && keys == kinds) return minutes;
        if (settled[here * (kinds + 1) + keys][dead]) continue;
        settled[here * (kinds + 1) + keys][dead] = true;
        for (int cell : {here + 1, here - width, here - 1, here + width}) {
            int held = keys + (keys < kinds && board[cell] == '1' + keys);
            int killed = dead | snakeBit[cell];
            if (board[cell] == '#' || settled[cell * (kinds + 1) + held][killed]) continue;
            heap.push({minutes + (killed == dead ? 1 : 2), cell, held, killed});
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
