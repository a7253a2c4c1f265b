// Saving Tang Monk
// 1. decide which snakes we are going to kill (the others count as walls)
// 2. BFS distances between the interesting rooms
// 3. choose one room for every kind of key
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int FAR = 100000000;

int N, M;
string board;
vector<int> stops[11];
int shortest;

vector<int> distancesFrom(int from)
{
    vector<int> d(N * N, FAR);
    d[from] = 0;
    queue<int> line;
    line.push(from);
    while (!line.empty()) {
        int here = line.front();
        line.pop();
        int around[4], count = 0;
        if (here >= N)         around[count++] = here - N;
        if (here < N * N - N)  around[count++] = here + N;
        if (here % N != 0)     around[count++] = here - 1;
        if (here % N != N - 1) around[count++] = here + 1;
        while (count--) {
            int there = around[count];
            if (board[there] != '#' && d[there] == FAR) {
                d[there] = d[here] + 1;
                line.push(there);
            }
        }
    }
    return d;
}

void choose(int level, int room, int sum)
{
    if (level == M + 1) {
        if (sum < shortest) {
            shortest = sum;
        }
        return;
    }
    vector<int> d = distancesFrom(room);
    for (unsigned i = 0; i < stops[level].size(); i++) {
        int other = stops[level][i];
        if (d[other] != FAR) {
            choose(level + 1, other, sum + d[other]);
        }
    }
}

int main()
{
    while (cin >> N >> M && N != 0) {
        board = "";
        for (int i = 0; i < N; i++) {
            string row;
            cin >> row;
            board += row;
        }
        for (int i = 0; i < 11; i++) {
            stops[i].clear();
        }
        vector<int> snakes;
        int start = 0;
        for (int i = 0; i < N * N; i++) {
            if (board[i] == 'K') start = i;
            else if (board[i] == 'T') stops[M].push_back(i);
            else if (board[i] == 'S') snakes.push_back(i);
            else if (board[i] >= '1' && board[i] <= '0' + M) stops[board[i] - '1'].push_back(i);
        }
        shortest = FAR;
        for (int subset = 0; subset < (1 << snakes.size()); subset++) {
            int fights = 0;
            for (unsigned i = 0; i < snakes.size(); i++) {
                if (subset & (1 << i)) {
                    board[snakes[i]] = '.';
                    fights++;
                } else {
                    board[snakes[i]] = '#';
                }
            }
            choose(0, start, fights);
        }
        if (shortest == FAR) cout << "impossible" << endl;
        else cout << shortest << endl;
    }
    return 0;
}
