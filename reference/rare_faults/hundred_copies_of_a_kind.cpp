// verdict: wrong-answer
// cause: none
// Lists the cells of each kind of key with room for the largest N rather than its square, and
// ignores copies past the hundredth. Needs N of 11 or more.
#include "search.h"

struct Variant : Rules {
    bool prepare() {
        int copies[9] = {};
        for (int cell = 0; cell < maze.area(); cell++) {
            if (maze.holdsKey(cell) && ++copies[maze.cells[cell] - '1'] > 100) {
                maze.cells[cell] = '.';
            }
        }
        return true;
    }
};

int main() { return answerAll<Variant>(); }
