/*
 * Algorithms, homework 6, problem B: Saving Tang Monk
 * Idea: a square is put back in the queue whenever we find a faster way to it.
 */
#include <algorithm>
#include <climits>
#include <deque>
#include <iostream>
#include <set>
#include <string>
#include <vector>

typedef std::pair<int, int> Square;

struct Traveller {
    Square where;
    int keysHeld;
    int minutes;
    std::set<Square> slain;
};

static int fastestRescue(const std::vector<std::string>& palace, int keysNeeded) {
    const int size = static_cast<int>(palace.size());
    std::vector<std::vector<std::vector<int> > > fastest(
        keysNeeded + 1, std::vector<std::vector<int> >(size, std::vector<int>(size, INT_MAX)));

    Traveller first;
    first.keysHeld = 0;
    first.minutes = 0;
    for (int row = 0; row < size; ++row) {
        std::string::size_type col = palace[row].find('K');
        if (col != std::string::npos) {
            first.where = Square(row, static_cast<int>(col));
        }
    }
    fastest[0][first.where.first][first.where.second] = 0;

    static const int ROW_STEP[] = {-1, 0, 1, 0};
    static const int COL_STEP[] = {0, 1, 0, -1};
    int answer = INT_MAX;
    std::deque<Traveller> pending(1, first);

    while (!pending.empty()) {
        const Traveller current = pending.front();
        pending.pop_front();

        if (current.keysHeld == keysNeeded &&
            palace[current.where.first][current.where.second] == 'T') {
            answer = std::min(answer, current.minutes);
            continue;
        }

        for (int way = 0; way < 4; ++way) {
            const int row = current.where.first + ROW_STEP[way];
            const int col = current.where.second + COL_STEP[way];
            if (row < 0 || row >= size || col < 0 || col >= size || palace[row][col] == '#') {
                continue;
            }
            Traveller moved = current;
            moved.where = Square(row, col);
            moved.minutes += 1;
            if (palace[row][col] == 'S' && moved.slain.insert(moved.where).second) {
                moved.minutes += 1;
            }
            if (moved.keysHeld < keysNeeded && palace[row][col] - '0' == moved.keysHeld + 1) {
                moved.keysHeld += 1;
            }
            int& record = fastest[moved.keysHeld][row][col];
            if (moved.minutes < record) {
                record = moved.minutes;
                pending.push_back(moved);
            }
        }
    }
    return answer;
}

int main() {
    int size, keysNeeded;
    while (std::cin >> size >> keysNeeded && size > 0) {
        std::vector<std::string> palace(size);
        for (int row = 0; row < size; ++row) {
            std::cin >> palace[row];
        }
        const int answer = fastestRescue(palace, keysNeeded);
        if (answer == INT_MAX) {
            std::cout << "impossible\n";
        } else {
            std::cout << answer << '\n';
        }
    }
    return 0;
}
