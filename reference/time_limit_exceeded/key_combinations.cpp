// verdict: time-limit
// cause: tries-every-key-combination
// For each set of snakes to kill, tries every way of choosing one cell of each kind of key. Right,
// but exponential when kinds repeat.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

const int FAR = 100000000;
int width, kinds;
std::string board;

std::vector<int> stepsFrom(int start) {
    std::vector<int> steps(board.size(), FAR), order = {start};
    steps[start] = 0;
    for (std::size_t head = 0; head < order.size(); head++) {
        const int here = order[head];
        for (int cell : {here + 1, here - 1, here + width, here - width}) {
            if (board[cell] == '#' || steps[cell] != FAR) continue;
            steps[cell] = steps[here] + 1;
            order.push_back(cell);
        }
    }
    return steps;
}

int stepsToFinish(int here, int keys) {
    const std::vector<int> steps = stepsFrom(here);
    if (keys == kinds) return steps[board.find('T')];
    int best = FAR;
    for (std::size_t cell = 0; cell < board.size(); cell++) {
        if (board[cell] != '1' + keys || steps[cell] == FAR) continue;
        best = std::min(best, steps[cell] + stepsToFinish(cell, keys + 1));
    }
    return best;
}

int main() {
    int size;
    while (std::cin >> size >> kinds && size) {
        width = size + 1;
        board.assign(width, '#');
        std::string row;
        for (int i = 0; i < size && std::cin >> row; i++) board += row + '#';
        board.append(width, '#');
        std::vector<int> snakes;
        for (std::size_t cell = 0; cell < board.size(); cell++) {
            if (board[cell] == 'S') snakes.push_back(cell);
        }
        int best = FAR;
        for (int killed = 0; killed < 1 << snakes.size(); killed++) {
            int fights = 0;
            for (std::size_t i = 0; i < snakes.size(); i++) {
                board[snakes[i]] = killed >> i & 1 ? '.' : '#';
                fights += killed >> i & 1;
            }
            best = std::min(best, fights + stepsToFinish(board.find('K'), 0));
        }
        if (best == FAR) std::cout << "impossible\n";
        else std::cout << best << '\n';
    }
}
