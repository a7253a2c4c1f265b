// SPFA (queue-based Bellman-Ford) over the whole state graph, wrapped in a solver class.
#include <algorithm>
#include <climits>
#include <deque>
#include <iostream>
#include <string>
#include <vector>

class Palace {
public:
    Palace(std::istream &in, int side, int kinds) : side_(side + 2), kinds_(kinds) {
        cells_.assign(side_, '#');
        for (int i = 0; i < side; ++i) {
            std::string row;
            in >> row;
            cells_ += "#" + row + "#";
        }
        cells_.append(side_, '#');
        for (char ch : cells_)
            bit_.push_back(ch == 'S' ? 1 << snakes_++ : 0);
    }

    int rescueTime() const {
        const int total = encode(cells_.size(), 0, 0);
        std::vector<int> cost(total, INT_MAX);
        std::vector<char> queued(total, 0);
        std::deque<State> pending;
        const int source = cells_.find('K');
        cost[encode(source, 0, 0)] = 0;
        pending.push_back({source, 0, 0});
        while (!pending.empty()) {
            const State cur = pending.front();
            pending.pop_front();
            const int from = encode(cur.pos, cur.held, cur.slain);
            queued[from] = 0;
            for (int delta : {-side_, -1, 1, side_}) {
                const int pos = cur.pos + delta;
                if (cells_[pos] == '#')
                    continue;
                const int held = cells_[pos] == '1' + cur.held ? cur.held + 1 : cur.held;
                const int slain = cur.slain | bit_[pos];
                const int weight = slain == cur.slain ? 1 : 2;
                const int to = encode(pos, held, slain);
                if (cost[from] + weight >= cost[to])
                    continue;
                cost[to] = cost[from] + weight;
                if (!queued[to]) {
                    queued[to] = 1;
                    pending.push_back({pos, held, slain});
                }
            }
        }
        const auto first = cost.begin() + encode(cells_.find('T'), kinds_, 0);
        return *std::min_element(first, first + (1 << snakes_));
    }

private:
    struct State {
        int pos, held, slain;
    };

    int encode(int pos, int held, int slain) const {
        return ((pos * (kinds_ + 1) + held) << snakes_) + slain;
    }

    int side_;
    int kinds_;
    int snakes_ = 0;
    std::string cells_;
    std::vector<int> bit_;
};

int main() {
    for (int side, kinds; std::cin >> side >> kinds && side != 0;) {
        const int minutes = Palace(std::cin, side, kinds).rescueTime();
        if (minutes == INT_MAX)
            std::cout << "impossible" << std::endl;
        else
            std::cout << minutes << std::endl;
    }
}
