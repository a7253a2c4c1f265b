// verdict: wrong-answer
// cause: none
// Searches only the box around the start, goal, keys and snakes, widened by two cells. A detour
// round a wall can swing wider.
#include "search.h"

struct Variant : Rules {
    int top = 100, bottom = 0, left = 100, right = 0;

    bool prepare() {
        for (int cell = 0; cell < maze.area(); cell++) {
            if (maze.cells[cell] == '.' || maze.cells[cell] == '#') continue;
            top = std::min(top, cell / maze.size - 2);
            bottom = std::max(bottom, cell / maze.size + 2);
            left = std::min(left, cell % maze.size - 2);
            right = std::max(right, cell % maze.size + 2);
        }
        return true;
    }

    bool settle(const State& state) {
        const int row = state.cell / maze.size, column = state.cell % maze.size;
        if (row < top || row > bottom || column < left || column > right) return false;
        return Rules::settle(state);
    }
};

int main() { return answerAll<Variant>(); }
