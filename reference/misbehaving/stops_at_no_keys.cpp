// verdict: missing-output
// cause: stops-at-no-keys
// Takes any header with a zero in it for the terminator, so it stops at the first maze with M = 0.
#include "solve.h"

int main() {
    Maze maze;
    while (readMaze(maze) && maze.size && maze.kinds) std::cout << solve(maze) << '\n';
}
