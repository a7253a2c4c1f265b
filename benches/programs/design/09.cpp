#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <utility>
#include <vector>

class Palace {
public:
    Palace(int size, int kinds) : size_(size), kinds_(kinds), rows_(size) {}

    void read(std::istream& in) {
        for (auto& row : rows_) in >> row;
    }

    // Returns the minutes needed, or -1.
    int rescue() const {
        using Layer = std::vector<std::vector<bool>>;
        std::vector<Layer> done(kinds_ + 1, Layer(size_, std::vector<bool>(size_, false)));
        std::priority_queue<State> frontier;
        frontier.push(State{locate('K'), 0, 0, {}});
        const Cell target = locate('T');

        while (!frontier.empty()) {
            const State current = frontier.top();
            frontier.pop();
            const int r = current.cell.first;
            const int c = current.cell.second;
            if (done[current.keys][r][c]) continue;
            done[current.keys][r][c] = true;
            if (current.cell == target && current.keys == kinds_) return current.minutes;

            for (const Cell& cell : {Cell(r - 1, c), Cell(r, c - 1), Cell(r + 1, c), Cell(r, c + 1)}) {
                if (walkable(cell)) frontier.push(enter(current, cell));
            }
        }
        return -1;
    }

private:
    using Cell = std::pair<int, int>;

    struct State {
        Cell cell;
        int keys;
        int minutes;
        std::set<Cell> slain;
        bool operator<(const State& other) const { return other.minutes < minutes; }
    };

    State enter(State state, const Cell& cell) const {
        const char symbol = rows_[cell.first][cell.second];
        state.cell = cell;
        ++state.minutes;
        if (symbol == 'S' && state.slain.insert(cell).second) ++state.minutes;
        if (state.keys < kinds_ && symbol - '0' == state.keys + 1) ++state.keys;
        return state;
    }

    bool walkable(const Cell& cell) const {
        return cell.first >= 0 && cell.first < size_ && cell.second >= 0 && cell.second < size_ &&
               rows_[cell.first][cell.second] != '#';
    }

    Cell locate(char symbol) const {
        for (int r = 0; r < size_; ++r) {
            const auto c = rows_[r].find(symbol);
            if (c != std::string::npos) return Cell(r, static_cast<int>(c));
        }
        return Cell(0, 0);
    }

    int size_;
    int kinds_;
    std::vector<std::string> rows_;
};

int main() {
    int n, m;
    while (std::cin >> n >> m && n != 0) {
        Palace palace(n, m);
        palace.read(std::cin);
        const int minutes = palace.rescue();
        std::cout << (minutes < 0 ? "impossible" : std::to_string(minutes)) << '\n';
    }
    return 0;
}
