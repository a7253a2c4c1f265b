// mistake: Off by one: the step north from the first cell of the second row to the top-left corner is never taken.
// fix: Test `cell >= size_`.
// causes: edges
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

using Entry = std::tuple<int, int, int>;  // time, cell, killed
constexpr int kUnreached = 1000000000;

class Palace {
 public:
  explicit Palace(int size) : size_(size) {
    for (int i = 0; i < size; ++i) {
      std::string line;
      std::cin >> line;
      cells_ += line;
    }
    for (char ch : cells_) snake_.push_back(ch == 'S' ? 1 << snakes_++ : 0);
  }

  int Solve(int kinds) const {
    std::vector<Entry> front{Entry(0, cells_.find('K'), 0)};
    for (int key = 1; key <= kinds; ++key) {
      front = Leg(front, '0' + key);
    }
    front = Leg(front, 'T');
    return front.empty() ? -1 : std::get<0>(front[0]);
  }

 private:
  std::vector<Entry> Leg(const std::vector<Entry>& from, char target) const {
    std::vector<std::vector<int>> best(1 << snakes_, std::vector<int>(cells_.size(), kUnreached));
    std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> open;
    auto relax = [&](int time, int cell, int killed) {
      if (time >= best[killed][cell]) return;
      best[killed][cell] = time;
      open.emplace(time, cell, killed);
    };
    for (const Entry& e : from) relax(std::get<0>(e), std::get<1>(e), std::get<2>(e));
    std::vector<Entry> arrivals;
    while (!open.empty()) {
      int time, cell, killed;
      std::tie(time, cell, killed) = open.top();
      open.pop();
      if (time > best[killed][cell]) continue;
      if (cells_[cell] == target) {
        arrivals.emplace_back(time, cell, killed);
        continue;
      }
      auto go = [&](int to) {
        if (cells_[to] == '#') return;
        relax(time + 1 + ((snake_[to] & ~killed) != 0), to, killed | snake_[to]);
      };
      if (cell > size_) go(cell - size_);
      if (cell + size_ < size_ * size_) go(cell + size_);
      if (cell % size_ > 0) go(cell - 1);
      if (cell % size_ + 1 < size_) go(cell + 1);
    }
    return arrivals;
  }

  int size_;
  int snakes_ = 0;
  std::string cells_;
  std::vector<int> snake_;
};

int main() {
  int size, kinds;
  while (std::cin >> size >> kinds && size > 0) {
    const int result = Palace(size).Solve(kinds);
    std::cout << (result < 0 ? "impossible" : std::to_string(result)) << '\n';
  }
}
