// verdict: accepted
// Explores every state (cell, keys, dead snakes) with a plain queue and keeps the least time seen
// at the goal; within one state, fewer steps means less time. A speed baseline: it keeps the
// original's fixed-size tables, and its fault of picking up a spare key.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <queue>

struct State {
    int row, column, keys, dead;
};

const int SIDE = 110;
const int ROW_STEP[4] = {0, -1, 0, 1};
const int COLUMN_STEP[4] = {-1, 0, 1, 0};

// Snakes are renamed 'a' to 'e', so that a cell tells which one it holds.
static char board[SIDE][SIDE];
static int minutes[SIDE][SIDE][10][32];
static bool marked[SIDE][SIDE][10][32];

static int leastMinutes(int size, int kinds, State start) {
    std::memset(minutes, 0, sizeof minutes);
    std::memset(marked, 0, sizeof marked);
    int best = INT_MAX;
    std::queue<State> waiting;
    waiting.push(start);
    while (!waiting.empty()) {
        const State here = waiting.front();
        waiting.pop();
        marked[here.row][here.column][here.keys][here.dead] = true;
        const int now = minutes[here.row][here.column][here.keys][here.dead];
        if (here.keys == kinds && board[here.row][here.column] == 'T') best = std::min(best, now);
        for (int direction = 0; direction < 4; direction++) {
            const int row = here.row + ROW_STEP[direction];
            const int column = here.column + COLUMN_STEP[direction];
            if (row < 0 || row >= size || column < 0 || column >= size) continue;
            // As in the original, this looks at the keys and snakes from before the step.
            if (marked[row][column][here.keys][here.dead]) continue;
            const char cell = board[row][column];
            if (cell == '#') continue;
            int keys = here.keys, dead = here.dead;
            if (cell == '1' + keys) keys++;
            else if (cell >= 'a') dead |= 1 << (cell - 'a');
            minutes[row][column][keys][dead] = now + (dead == here.dead ? 1 : 2);
            waiting.push({row, column, keys, dead});
            marked[row][column][keys][dead] = true;
        }
    }
    return best;
}

int main() {
    int size, kinds;
    while (std::scanf("%d %d", &size, &kinds) == 2 && size != 0) {
        State start = {};
        char snakeName = 'a';
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                char& cell = board[row][column];
                std::cin >> cell;
                if (cell == 'K') start = {row, column, 0, 0};
                if (cell == 'S') cell = snakeName++;
            }
        }
        const int answer = leastMinutes(size, kinds, start);
        if (answer == INT_MAX) std::puts("impossible");
        else std::printf("%d\n", answer);
    }
}
