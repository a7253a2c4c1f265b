// verdict: wrong-answer
// cause: none
// Expands only the four earliest sets of dead snakes for each cell and key count, trusting that
// a fifth never wins.
#include "search.h"

struct Variant : Rules {
    std::vector<int> labels;

    bool settle(const State& state) {
        labels.resize(places());
        return Rules::settle(state) && ++labels[place(state)] <= 4;
    }
};

int main() { return answerAll<Variant>(); }
