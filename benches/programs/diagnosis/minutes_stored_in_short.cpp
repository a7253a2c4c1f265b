// mistake: The elapsed time is stored in a short, which overflows on routes longer than 32767 minutes.
// fix: Store the time in an int.
// causes: time-in-16-bits, long-route
#include <iostream>
#include <queue>
#include <cstring>
using namespace std;

struct State
{
    int row, col, keys, dead;
    short minutes;
    bool fighting;
};

char maze[104][104];
bool seen[104][104][10][32];
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

int rescue(int row, int col, int needed)
{
    queue<State> open;
    open.push(State{row, col, 0, 0, 0, false});
    seen[row][col][0][0] = true;
    while (!open.empty())
    {
        State cur = open.front();
        open.pop();
        if (cur.fighting)
        {
            cur.fighting = false;
            cur.minutes++;
            cur.dead |= 1 << (maze[cur.row][cur.col] - 'a');
            if (!seen[cur.row][cur.col][cur.keys][cur.dead])
            {
                seen[cur.row][cur.col][cur.keys][cur.dead] = true;
                open.push(cur);
            }
            continue;
        }
        if (maze[cur.row][cur.col] == 'T' && cur.keys == needed)
            return cur.minutes;
        for (int d = 0; d < 4; d++)
        {
            State next = cur;
            next.row += DR[d];
            next.col += DC[d];
            next.minutes++;
            char cell = maze[next.row][next.col];
            if (cell == '#')
                continue;
            if (cell == '1' + next.keys)
                next.keys++;
            if (cell >= 'a' && cell <= 'e')
                next.fighting = (next.dead & (1 << (cell - 'a'))) == 0;
            if (seen[next.row][next.col][next.keys][next.dead])
                continue;
            seen[next.row][next.col][next.keys][next.dead] = true;
            open.push(next);
        }
    }
    return -1;
}

int main()
{
    int size, kinds;
    while (cin >> size >> kinds && size != 0)
    {
        for (int i = 0; i <= size + 1; i++)
            maze[0][i] = maze[i][0] = maze[size + 1][i] = maze[i][size + 1] = '#';
        int startRow = 0, startCol = 0;
        char label = 'a';
        for (int r = 1; r <= size; r++)
            for (int c = 1; c <= size; c++)
            {
                cin >> maze[r][c];
                memset(seen[r][c], 0, sizeof seen[r][c]);
                if (maze[r][c] == 'S')
                    maze[r][c] = label++;
                if (maze[r][c] == 'K')
                {
                    startRow = r;
                    startCol = c;
                }
            }
        int result = rescue(startRow, startCol, kinds);
        if (result == -1)
            cout << "impossible" << endl;
        else
            cout << result << endl;
    }
    return 0;
}
