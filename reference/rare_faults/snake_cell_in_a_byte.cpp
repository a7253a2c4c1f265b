// verdict: wrong-answer
// cause: none
// Looks a snake up by its cell number held in a byte, so that two snakes a multiple of 256 cells
// apart die together. Needs N of 17 or more.
#include "search.h"

struct Variant : Rules {
    int snakeBit(unsigned char cell) const {
        int snake = 0;
        while (static_cast<unsigned char>(maze.snakes[snake]) != cell) snake++;
        return 1 << snake;
    }
};

int main() { return answerAll<Variant>(); }
