#include <stdio.h>
#include <string.h>
#include <queue>
#include <vector>

struct Pos
{
    int row, col, got, minutes;
};

struct Later
{
    bool operator()(const Pos &a, const Pos &b) const
    {
        return a.minutes > b.minutes;
    }
};

char palace[102][102];
char seen[102][102][10];
int N, M;

int main()
{
    const int step[5] = {0, 1, 0, -1, 0};
    while (scanf("%d %d", &N, &M) != EOF)
    {
        if (N == 0)
            break;
        std::priority_queue<Pos, std::vector<Pos>, Later> open;
        memset(seen, 0, sizeof(seen));
        for (int i = 0; i < N; i++)
        {
            scanf("%s", palace[i]);
            char *p = strchr(palace[i], 'K');
            if (p != NULL)
            {
                Pos first = {i, (int)(p - palace[i]), 0, 0};
                open.push(first);
            }
        }
        int result = -1;
        while (!open.empty())
        {
            Pos p = open.top();
            open.pop();
            if (p.got == M && palace[p.row][p.col] == 'T')
            {
                result = p.minutes;
                break;
            }
            for (int d = 0; d < 4; d++)
            {
                Pos w = {p.row + step[d], p.col + step[d + 1], p.got, p.minutes + 1};
                if (w.row < 0 || w.row >= N || w.col < 0 || w.col >= N)
                    continue;
                char &room = palace[w.row][w.col];
                if (room == '#')
                    continue;
                if (w.got < M && room == w.got + '1')
                    w.got++;
                if (room == 'S')
                {
                    w.minutes++;
                    room = '.';
                }
                if (!seen[w.row][w.col][w.got])
                {
                    seen[w.row][w.col][w.got] = 1;
                    open.push(w);
                }
            }
        }
        if (result == -1)
            printf("impossible\n");
        else
            printf("%d\n", result);
    }
    return 0;
}
