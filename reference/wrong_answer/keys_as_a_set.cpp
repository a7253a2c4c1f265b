// verdict: wrong-answer
// cause: keys-in-any-order
// A plain queue with a turn of waiting for a fight. It holds the keys as a set, and picks up any
// kind without needing the ones before it.
#include <algorithm>
#include <bitset>
#include <cstdio>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Walker {
    int cell, keys, dead, minutes;
};

struct Place {
    int firstMinute = -1;
    unsigned snakeSets = 0;
};

int rescue(const string& board, int width, int kinds) {
    vector<int> snakeBit(board.size());
    for (size_t cell = 0, snakes = 0; cell < board.size(); cell++) {
        if (board[cell] == 'S') snakeBit[cell] = 1 << snakes++;
    }
    // Most sets of keys are never held, so their tables are made on demand.
    vector<vector<Place>> places(1 << kinds);
    queue<Walker> walkers;
    walkers.push({int(board.find('K')), 0, 0, 0});
    for (; !walkers.empty(); walkers.pop()) {
        auto [here, keys, dead, minutes] = walkers.front();
        if (snakeBit[here] & ~dead) {
            walkers.push({here, keys, dead | snakeBit[here], minutes + 1});
            continue;
        }
        if (board[here] >= '1' && board[here] <= '0' + kinds) keys |= 1 << (board[here] - '1');
        if (board[here] == 'T' && keys == (1 << kinds) - 1) return minutes;
        places[keys].resize(board.size());
        Place& place = places[keys][here];
        if (place.snakeSets >> dead & 1) continue;
        place.snakeSets |= 1u << dead;
        if (place.firstMinute < 0) place.firstMinute = minutes;
        // The first to come here could kill the same snakes and still be no later.
        else if (minutes - place.firstMinute >= int(bitset<5>(dead).count())) continue;
        for (int cell : {here + width, here - width, here + 1, here - 1}) {
            if (board[cell] != '#') walkers.push({cell, keys, dead, minutes + 1});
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
