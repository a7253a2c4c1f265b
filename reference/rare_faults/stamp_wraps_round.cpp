// verdict: wrong-answer
// cause: none
// Saves clearing the visited table by stamping it with the maze's number, which runs from 1 to 255
// and starts again. A mark that nothing overwrote for 255 mazes then looks fresh.
#include "search.h"

static std::vector<unsigned char> stamps;
static unsigned char stamp = 0;

struct Variant : Rules {
    bool prepare() {
        stamp = stamp % 255 + 1;
        stamps.resize(std::max<std::size_t>(stamps.size(), states()));
        return true;
    }

    bool settle(const State& state) {
        if (stamps[index(state)] == stamp) return false;
        stamps[index(state)] = stamp;
        return true;
    }
};

int main() { return answerAll<Variant>(); }
