// verdict: wrong-answer
// cause: seen-ignores-snakes
// A plain queue in which a fight takes a turn of waiting. Each route carries its own dead snakes,
// but the visited table holds only position and keys.
#include <bitset>
#include <cstdio>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Walker {
    int cell, keys, dead, minutes;
};

int rescue(const string& board, int width, int kinds) {
    vector<int> snakeBit(board.size());
    for (size_t cell = 0, snakes = 0; cell < board.size(); cell++) {
        if (board[cell] == 'S') snakeBit[cell] = 1 << snakes++;
    }
    vector<bitset<10>> seen(board.size());
    int start = board.find('K');
    queue<Walker> walkers;
    walkers.push({start, 0, 0, 0});
    seen[start][0] = true;
    for (; !walkers.empty(); walkers.pop()) {
        Walker here = walkers.front();
        if (snakeBit[here.cell] & ~here.dead) {
            walkers.push({here.cell, here.keys, here.dead | snakeBit[here.cell], here.minutes + 1});
            continue;
        }
        if (board[here.cell] == 'T' && here.keys == kinds) return here.minutes;
        for (int step : {-width, 1, width, -1}) {
            int cell = here.cell + step;
            int keys = here.keys + (here.keys < kinds && board[cell] == '1' + here.keys);
            if (board[cell] == '#' || seen[cell][keys]) continue;
            seen[cell][keys] = true;
            walkers.push({cell, keys, here.dead, here.minutes + 1});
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
