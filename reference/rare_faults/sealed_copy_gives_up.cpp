// verdict: wrong-answer
// cause: none
// Floods the maze first and says `impossible` if the first copy of a kind is out of reach, though
// another would do. The search itself uses every copy.
#include "search.h"

struct Variant : Rules {
    std::vector<bool> reached;

    void flood(int cell) {
        if (reached[cell]) return;
        reached[cell] = true;
        maze.forOpenNeighbours(cell, [&](int next) { flood(next); });
    }

    bool prepare() {
        reached.resize(maze.area());
        flood(maze.find('K'));
        for (int kind = 1; kind <= maze.kinds; kind++) {
            const int cell = maze.find('0' + kind);
            if (cell < 0 || !reached[cell]) return false;
        }
        return true;
    }
};

int main() { return answerAll<Variant>(); }
