// verdict: wrong-answer
// cause: dead-snake-costs-again
// Searches leg by leg, from all keys of one kind to all of the next. Only the times pass between
// legs, so every snake is alive again.
#include <climits>
#include <cstdio>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int UNREACHED = INT_MAX;

// A shortest leg never enters a cell twice, so within one leg no kill needs remembering.
void spread(const string& board, int width, vector<int>& minutes) {
    queue<int> changed;
    for (size_t cell = 0; cell < board.size(); cell++) {
        if (minutes[cell] != UNREACHED) changed.push(cell);
    }
    for (; !changed.empty(); changed.pop()) {
        int here = changed.front();
        for (int cell : {here - width, here + width, here - 1, here + 1}) {
            int arrival = minutes[here] + (board[cell] == 'S' ? 2 : 1);
            if (board[cell] == '#' || arrival >= minutes[cell]) continue;
            minutes[cell] = arrival;
            changed.push(cell);
        }
    }
}

int rescue(const string& board, int width, int kinds) {
    vector<int> minutes(board.size(), UNREACHED);
    minutes[board.find('K')] = 0;
    for (char target : string("123456789", kinds) + 'T') {
        spread(board, width, minutes);
        for (size_t cell = 0; cell < board.size(); cell++) {
            if (board[cell] != target) minutes[cell] = UNREACHED;
        }
    }
    int answer = minutes[board.find('T')];
    return answer == UNREACHED ? -1 : answer;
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
