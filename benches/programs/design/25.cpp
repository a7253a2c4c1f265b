#include <iostream>
#include <string>
#include <vector>

using std::cin;
using std::cout;
using std::string;
using std::vector;

namespace {

struct Walker {
  int row;
  int column;
  int keys;
  vector<bool> defeated;
};

const int kRowDelta[] = {0, 0, -1, 1};
const int kColumnDelta[] = {-1, 1, 0, 0};

void SolveCase(int size, int key_kinds) {
  vector<string> rooms(size);
  vector<vector<int>> snake_at(size, vector<int>(size, -1));
  // One bit for each number of keys.
  vector<vector<int>> reached(size, vector<int>(size, 0));
  vector<Walker> wave;
  int snake_total = 0;

  for (int r = 0; r < size; ++r) {
    cin >> rooms[r];
    for (int c = 0; c < size; ++c) {
      if (rooms[r][c] == 'S') snake_at[r][c] = snake_total++;
      if (rooms[r][c] == 'K') wave.push_back({r, c, 0, vector<bool>(5)});
    }
  }

  for (int minute = 0; !wave.empty(); ++minute) {
    vector<Walker> next_wave;
    for (Walker& walker : wave) {
      if (rooms[walker.row][walker.column] == 'T' && walker.keys == key_kinds) {
        cout << minute << "\n";
        return;
      }
      int snake = snake_at[walker.row][walker.column];
      if (snake != -1 && !walker.defeated[snake]) {
        walker.defeated[snake] = true;
        next_wave.push_back(walker);
        continue;
      }
      for (int i = 0; i < 4; ++i) {
        int r = walker.row + kRowDelta[i];
        int c = walker.column + kColumnDelta[i];
        if (r < 0 || r >= size || c < 0 || c >= size) continue;
        if (rooms[r][c] == '#') continue;
        int keys = walker.keys;
        if (keys < key_kinds && rooms[r][c] == '1' + keys) ++keys;
        if (reached[r][c] & (1 << keys)) continue;
        reached[r][c] |= 1 << keys;
        next_wave.push_back({r, c, keys, walker.defeated});
      }
    }
    wave.swap(next_wave);
  }
  cout << "impossible\n";
}

}  // namespace

int main() {
  int size, key_kinds;
  while (cin >> size >> key_kinds && size != 0) SolveCase(size, key_kinds);
  return 0;
}
