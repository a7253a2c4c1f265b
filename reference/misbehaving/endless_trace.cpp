// verdict: output-limit
// A forgotten debugging loop prints the maze, and never moves on from its first row.
#include "solve.h"

int main() {
    Maze maze;
    while (readMaze(maze) && maze.size) {
        int row = 0;
        while (row < maze.size) {
            std::cout << "row " << row << ": " << maze.cells.substr(row * maze.size, maze.size)
                      << '\n';
        }
        std::cout << solve(maze) << '\n';
    }
}
