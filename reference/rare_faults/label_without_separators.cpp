// verdict: wrong-answer
// cause: none
// Names a visited state by its row, column, keys and dead snakes with nothing between the row and
// the column, so that (1, 11) and (11, 1) are one cell. Needs N of 12 or more.
#include <unordered_set>

#include "search.h"

struct Variant : Rules {
    std::unordered_set<std::string> seen;

    bool settle(const State& state) {
        using std::to_string;
        const int row = state.cell / maze.size, column = state.cell % maze.size;
        const std::string rest = {static_cast<char>(state.keys), static_cast<char>(state.dead)};
        return seen.insert(to_string(row) + to_string(column) + rest).second;
    }
};

int main() { return answerAll<Variant>(); }
