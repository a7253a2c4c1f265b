// verdict: extra-output
// Looks for `0 0` only after answering, so it prints one `impossible` too many.
#include "solve.h"

int main() {
    Maze maze;
    while (readMaze(maze)) {
        std::cout << solve(maze) << '\n';
        if (maze.size == 0) break;
    }
}
