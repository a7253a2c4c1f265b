// mistake: Between legs it keeps only the earliest arrival at each key cell and drops arrivals with other sets of dead snakes.
// fix: Carry every pair of key cell and snake mask into the next leg.
// causes: lost-arrival, seen-ignores-snakes
#include <iostream>
#include <set>
#include <string>
#include <vector>

struct Item {
    int cost, cell, mask;
};

struct Earlier {
    bool operator()(const Item& l, const Item& r) const {
        if (l.cost != r.cost) return l.cost < r.cost;
        if (l.cell != r.cell) return l.cell < r.cell;
        return l.mask < r.mask;
    }
};

class Palace {
public:
    explicit Palace(int n) : n_(n), bit_(n * n, 0) {
        for (int i = 0; i < n; ++i) {
            std::string line;
            std::cin >> line;
            cells_ += line;
        }
        for (int p = 0; p < n * n; ++p)
            if (cells_[p] == 'S') {
                bit_[p] = masks_;
                masks_ *= 2;
            }
    }

    int solve(int keys) const {
        std::vector<Item> front{{0, static_cast<int>(cells_.find('K')), 0}};
        for (int k = 1; k <= keys; ++k) front = leg(front, '0' + k);
        front = leg(front, 'T');
        return front.empty() ? -1 : front[0].cost;
    }

private:
    std::vector<Item> leg(const std::vector<Item>& from, char target) const {
        std::set<Item, Earlier> todo(from.begin(), from.end());
        std::vector<char> done(n_ * n_ * masks_, 0);
        std::vector<Item> reached;
        std::vector<char> taken(n_ * n_, 0);
        while (!todo.empty()) {
            const Item it = *todo.begin();
            todo.erase(todo.begin());
            if (done[it.cell * masks_ + it.mask]) continue;
            done[it.cell * masks_ + it.mask] = 1;
            if (cells_[it.cell] == target && !taken[it.cell]) {
                taken[it.cell] = 1;
                reached.push_back(it);
            }
            auto go = [&](int p) {
                if (cells_[p] == '#') return;
                const int mask = it.mask | bit_[p];
                if (!done[p * masks_ + mask])
                    todo.insert({it.cost + (mask == it.mask ? 1 : 2), p, mask});
            };
            if (it.cell >= n_) go(it.cell - n_);
            if (it.cell + n_ < n_ * n_) go(it.cell + n_);
            if (it.cell % n_ != 0) go(it.cell - 1);
            if (it.cell % n_ != n_ - 1) go(it.cell + 1);
        }
        return reached;
    }

    int n_;
    int masks_ = 1;
    std::string cells_;
    std::vector<int> bit_;
};

int main() {
    for (int n, m; std::cin >> n >> m && n;) {
        const int time = Palace(n).solve(m);
        std::cout << (time < 0 ? "impossible" : std::to_string(time)) << '\n';
    }
}
