// verdict: memory-limit
// Never marks a state, so the queue grows without bound unless the goal is near.
#include "solve.h"

int main() {
    Maze maze;
    while (readMaze(maze) && maze.size) {
        std::cout << search(maze, [](const State&) { return true; }) << '\n';
    }
}
