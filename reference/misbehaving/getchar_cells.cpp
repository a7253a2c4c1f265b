// verdict: messy-input
// Reads cells with getchar and skips exactly one character between rows. Right on clean input;
// CRLF or trailing spaces shift the cells.
#include <cstdio>

#include "solve.h"

int main() {
    Maze maze;
    // The field widths keep left-over key digits from being read as a huge maze.
    while (std::scanf("%3d %1d", &maze.size, &maze.kinds) == 2 && maze.size) {
        maze.cells.clear();
        for (int row = 0; row < maze.size; row++) {
            std::getchar();
            for (int column = 0; column < maze.size; column++) {
                const int cell = std::getchar();
                if (cell != EOF) maze.cells += static_cast<char>(cell);
            }
        }
        std::cout << solve(maze) << '\n';
    }
}
