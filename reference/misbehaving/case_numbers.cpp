// verdict: malformed-output
// Puts `Case #1: ` before each answer, as other problems ask.
#include "solve.h"

int main() {
    Maze maze;
    for (int number = 1; readMaze(maze) && maze.size; number++) {
        std::cout << "Case #" << number << ": " << solve(maze) << '\n';
    }
}
