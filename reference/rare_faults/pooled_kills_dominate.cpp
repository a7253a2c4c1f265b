// verdict: wrong-answer
// cause: none
// Drops a state if an earlier one at its cell and key count had killed all that it has, but tests
// this against the union of the earlier sets, which no single route need have killed.
#include "search.h"

struct Variant : Rules {
    std::vector<int> pools;

    bool settle(const State& state) {
        pools.resize(places());
        const int kills = state.dead | 1 << 5;  // The sixth bit records the visit itself.
        if (!(kills & ~pools[place(state)])) return false;
        pools[place(state)] |= kills;
        return true;
    }
};

int main() { return answerAll<Variant>(); }
