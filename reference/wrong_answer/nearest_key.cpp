// verdict: wrong-answer
// cause: nearest-key-only
// Searches leg by leg and remembers kills, but goes on only from the nearest key of each kind, when
// a farther one may lie better for the rest.
#include <algorithm>
#include <bitset>
#include <cstdio>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Route {
    int minutes, cell, dead;
    bool operator<(const Route& other) const { return minutes > other.minutes; }
};

int rescue(const string& board, int width, int kinds) {
    vector<int> snakeBit(board.size());
    for (size_t cell = 0, snakes = 0; cell < board.size(); cell++) {
        if (board[cell] == 'S') snakeBit[cell] = 1 << snakes++;
    }
    vector<Route> arrivals = {{0, int(board.find('K')), 0}};
    for (char target : string("123456789", kinds) + 'T') {
        priority_queue<Route> heap(arrivals.begin(), arrivals.end());
        arrivals.clear();
        vector<bitset<32>> settled(board.size());
        while (!heap.empty()) {
            Route here = heap.top();
            heap.pop();
            if (settled[here.cell][here.dead]) continue;
            settled[here.cell][here.dead] = true;
            if (board[here.cell] == target && (arrivals.empty() || arrivals[0].cell == here.cell)) {
                arrivals.push_back(here);
            }
            for (int step : {-1, width, 1, -width}) {
                int cell = here.cell + step, dead = here.dead | snakeBit[cell];
                if (board[cell] == '#' || settled[cell][dead]) continue;
                heap.push({here.minutes + (dead == here.dead ? 1 : 2), cell, dead});
            }
        }
        if (arrivals.empty()) return -1;
    }
    return arrivals[0].minutes;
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
