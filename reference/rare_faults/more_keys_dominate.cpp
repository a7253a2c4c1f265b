// verdict: wrong-answer
// cause: none
// Drops a state if its cell was already reached with more keys, whatever snakes that route left
// alive.
#include "search.h"

struct Variant : Rules {
    std::vector<int> mostKeys;

    bool settle(const State& state) {
        mostKeys.resize(maze.area());
        if (state.keys < mostKeys[state.cell]) return false;
        mostKeys[state.cell] = state.keys;
        return Rules::settle(state);
    }
};

int main() { return answerAll<Variant>(); }
