// verdict: accepted
// Takes states (cell, keys, dead snakes) in order of time, marks them when pushed, and answers on
// first reaching the goal. A speed baseline: it keeps the original's fixed-size table, and its
// fault of picking up a spare key.
#include <cstdio>
#include <cstring>
#include <queue>

struct State {
    int row, column, keys, dead, minutes;
};

struct Later {
    bool operator()(const State& left, const State& right) const {
        return left.minutes > right.minutes;
    }
};

const int SIDE = 105;
const int ROW_STEP[4] = {0, 1, -1, 0};
const int COLUMN_STEP[4] = {1, 0, 0, -1};

// Snakes are renamed 'a' to 'e', so that a cell tells which one it holds.
static char board[SIDE][SIDE];
static bool pushed[SIDE][SIDE][10][35];
static std::priority_queue<State, std::vector<State>, Later> heap;

static int leastMinutes(int size, int kinds, State start) {
    while (!heap.empty()) heap.pop();
    std::memset(pushed, 0, sizeof pushed);
    heap.push(start);
    pushed[start.row][start.column][0][0] = true;
    while (!heap.empty()) {
        const State here = heap.top();
        heap.pop();
        for (int direction = 0; direction < 4; direction++) {
            const int row = here.row + ROW_STEP[direction];
            const int column = here.column + COLUMN_STEP[direction];
            if (row < 0 || row >= size || column < 0 || column >= size) continue;
            const char cell = board[row][column];
            if (cell == '#') continue;
            int keys = here.keys, dead = here.dead, minutes = here.minutes + 1;
            if (cell == '1' + keys) {
                keys++;
            } else if (cell >= 'a') {
                const int snake = 1 << (cell - 'a');
                if (!(dead & snake)) minutes++;
                dead |= snake;
            } else if (cell == 'T' && keys == kinds) {
                return minutes;
            }
            if (pushed[row][column][keys][dead]) continue;
            pushed[row][column][keys][dead] = true;
            heap.push({row, column, keys, dead, minutes});
        }
    }
    return -1;
}

int main() {
    int size, kinds;
    while (std::scanf("%d %d", &size, &kinds) == 2 && size != 0) {
        State start = {};
        char snakeName = 'a';
        for (int row = 0; row < size; row++) {
            if (std::scanf("%104s", board[row]) != 1) return 0;
            for (int column = 0; column < size; column++) {
                if (board[row][column] == 'K') start = {row, column, 0, 0, 0};
                if (board[row][column] == 'S') board[row][column] = snakeName++;
            }
        }
        const int answer = leastMinutes(size, kinds, start);
        if (answer < 0) std::puts("impossible");
        else std::printf("%d\n", answer);
    }
}
