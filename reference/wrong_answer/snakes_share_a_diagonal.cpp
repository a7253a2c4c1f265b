// verdict: wrong-answer
// cause: none
// A search with a bucket for each minute. It names a snake by the sum of its coordinates, so two on
// one diagonal count as the same snake and die together.
#include <algorithm>
#include <bitset>
#include <cstdio>
#include <map>
#include <string>
#include <vector>
using namespace std;

struct Walker {
    int cell, keys, dead;
};

int rescue(const string& board, int width, int kinds) {
    map<int, int> bitByName;
    vector<int> snakeBit(board.size());
    for (size_t cell = 0; cell < board.size(); cell++) {
        if (board[cell] != 'S') continue;
        int name = cell / width + cell % width, unusedBit = 1 << bitByName.size();
        snakeBit[cell] = bitByName.emplace(name, unusedBit).first->second;
    }
    vector<bitset<32>> done(board.size() * (kinds + 1));
    map<int, vector<Walker>> buckets;
    buckets[0].push_back({int(board.find('K')), 0, 0});
    for (; !buckets.empty(); buckets.erase(buckets.begin())) {
        int minute = buckets.begin()->first;
        for (auto [here, keys, dead] : buckets.begin()->second) {
            if (board[here] == 'T' && keys == kinds) return minute;
            if (done[keys * board.size() + here][dead]) continue;
            done[keys * board.size() + here][dead] = true;
            for (int cell : {here + width, here + 1, here - width, here - 1}) {
                if (board[cell] == '#') continue;
                int held = keys + (keys < kinds && board[cell] == '1' + keys);
                int killed = dead | snakeBit[cell];
                buckets[minute + (killed == dead ? 1 : 2)].push_back({cell, held, killed});
            }
        }
    }
    return -1;
}

int main() {
    int size, kinds;
    char row[128];
    while (scanf("%d %d", &size, &kinds) == 2 && size != 0) {
        // Walls all round save the bounds checks.
        int width = size + 2;
        string board(width * width, '#');
        for (int y = 1; y <= size && scanf("%127s", row) == 1; y++) {
            board.replace(y * width + 1, size, row);
        }
        int minutes = rescue(board, width, kinds);
        if (minutes < 0) puts("impossible");
        else printf("%d\n", minutes);
    }
}
