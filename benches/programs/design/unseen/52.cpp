#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <queue>
#include <string>
#include <unordered_map>
#include <vector>

namespace monk {

struct Point {
  int x = 0;
  int y = 0;
  bool operator==(const Point& o) const { return x == o.x && y == o.y; }
  Point operator+(const Point& o) const { return {x + o.x, y + o.y}; }
};

// A* with the Manhattan distance to the monk as the estimate.
class Planner {
 public:
  Planner(std::istream& in, int n, int m) : n_(n), m_(m), rows_(n) {
    for (int y = 0; y < n; ++y) {
      in >> rows_[y];
      for (int x = 0; x < n; ++x) {
        if (rows_[y][x] == 'K') start_ = {x, y};
        if (rows_[y][x] == 'T') goal_ = {x, y};
        if (rows_[y][x] == 'S') snakes_.push_back({x, y});
      }
    }
  }

  std::optional<int> Run() {
    Offer({start_, 0, 0, 0, 0});
    while (!open_.empty()) {
      const Node node = open_.top();
      open_.pop();
      if (node.g > cost_[Hash(node)]) continue;
      if (node.at == goal_ && node.keys == m_) return node.g;
      for (Point d : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
        if (Walkable(node.at + d)) Offer(Enter(node, node.at + d));
      }
    }
    return std::nullopt;
  }

 private:
  struct Node {
    Point at;
    int keys, defeated, g, f;
    bool operator<(const Node& o) const { return f != o.f ? f > o.f : g < o.g; }
  };

  int Hash(const Node& a) const { return (a.at.y * n_ + a.at.x) * 10 + a.keys; }

  bool Walkable(Point p) const {
    return 0 <= p.x && p.x < n_ && 0 <= p.y && p.y < n_ && rows_[p.y][p.x] != '#';
  }

  Node Enter(Node a, Point p) const {
    a.at = p;
    ++a.g;
    const char tile = rows_[p.y][p.x];
    if (tile == 'S') {
      const int flag = 1 << (std::find(snakes_.begin(), snakes_.end(), p) - snakes_.begin());
      if ((a.defeated & flag) == 0) ++a.g;
      a.defeated |= flag;
    } else if (tile - '1' == a.keys) {
      a.keys = std::min(a.keys + 1, m_);
    }
    return a;
  }

  void Offer(Node a) {
    auto [it, fresh] = cost_.try_emplace(Hash(a), a.g);
    if (!fresh && it->second <= a.g) return;
    it->second = a.g;
    a.f = a.g + std::abs(a.at.x - goal_.x) + std::abs(a.at.y - goal_.y);
    open_.push(a);
  }

  int n_, m_;
  std::vector<std::string> rows_;
  std::vector<Point> snakes_;
  Point start_, goal_;
  std::unordered_map<int, int> cost_;
  std::priority_queue<Node> open_;
};

}  // namespace monk

int main() {
  int n = 0, m = 0;
  while (std::cin >> n >> m && n != 0) {
    if (const auto minutes = monk::Planner(std::cin, n, m).Run()) {
      std::cout << *minutes << '\n';
    } else {
      std::cout << "impossible\n";
    }
  }
}
