// verdict: wrong-answer
// cause: plain-queue
// A plain queue that takes the first arrival at each position with each number of keys as the best,
// though a fight makes some steps longer than others.
#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>
using namespace std;

struct Visit {
    int cell, keys, dead, minutes;
};

int rescue(const string& board, int width, int kinds) {
    vector<int> snakeBit(board.size());
    for (size_t cell = 0, snakes = 0; cell < board.size(); cell++) {
        if (board[cell] == 'S') snakeBit[cell] = 1 << snakes++;
    }
    vector<int> keyCountsSeen(board.size());
    vector<Visit> visits = {{int(board.find('K')), 0, 0, 0}};
    for (size_t head = 0; head < visits.size(); head++) {
        Visit here = visits[head];
        if (keyCountsSeen[here.cell] >> here.keys & 1) continue;
        keyCountsSeen[here.cell] |= 1 << here.keys;
        if (board[here.cell] == 'T' && here.keys == kinds) return here.minutes;
        for (int step : {width, -1, 1, -width}) {
            int cell = here.cell + step;
            if (board[cell] == '#') continue;
            int keys = here.keys + (here.keys < kinds && board[cell] == '1' + here.keys);
            int cost = snakeBit[cell] & ~here.dead ? 2 : 1;
            visits.push_back({cell, keys, here.dead | snakeBit[cell], here.minutes + cost});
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
