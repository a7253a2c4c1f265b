// verdict: wrong-answer
// cause: none
// An A* search whose estimate is the distance to the last-read key of the next kind and on through
// the rest. When a kind repeats, the estimate can be too high.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Route {
    int estimate, minutes, cell, keys, dead;
    bool operator<(const Route& other) const { return estimate > other.estimate; }
};

int rescue(const string& board, int width, int kinds) {
    vector<int> snakeBit(board.size());
    for (size_t cell = 0, snakes = 0; cell < board.size(); cell++) {
        if (board[cell] == 'S') snakeBit[cell] = 1 << snakes++;
    }
    vector<int> stops;
    for (char target : string("123456789", kinds) + 'T') {
        if (board.rfind(target) == string::npos) return -1;
        stops.push_back(board.rfind(target));
    }
    auto apart = [&](int a, int b) {
        return abs(a / width - b / width) + abs(a % width - b % width);
    };
    vector<int> onward(kinds + 1);
    for (int i = kinds - 1; i >= 0; i--) onward[i] = onward[i + 1] + apart(stops[i], stops[i + 1]);

    vector<int> best(board.size() * (kinds + 1) * 32, INT_MAX);
    priority_queue<Route> heap;
    heap.push({0, 0, int(board.find('K')), 0, 0});
    while (!heap.empty()) {
        Route here = heap.top();
        heap.pop();
        if (board[here.cell] == 'T' && here.keys == kinds) return here.minutes;
        for (int step : {1, -1, -width, width}) {
            int cell = here.cell + step, dead = here.dead | snakeBit[cell];
            int keys = here.keys + (here.keys < kinds && board[cell] == '1' + here.keys);
            int minutes = here.minutes + (dead == here.dead ? 1 : 2);
            int& record = best[(cell * (kinds + 1) + keys) * 32 + dead];
            if (board[cell] == '#' || minutes >= record) continue;
            record = minutes;
            int estimate = minutes + apart(cell, stops[keys]) + onward[keys];
            heap.push({estimate, minutes, cell, keys, dead});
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
