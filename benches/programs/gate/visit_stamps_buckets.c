/* Dial's algorithm with three rotating buckets; visit stamps replace clearing between mazes. */
#include <stdio.h>

#define CELLS 10000
#define STATES (CELLS * 320)

static char maze[CELLS + 8];
static int snake_bit[CELLS];
static int stamp[STATES];
static int bucket[3][STATES];
static int used[3];
static int n, m, current;

/* The cost of entering a state depends on the mask it is entered from, so fights get half stamps. */
static void enter(int cell, int keys, int dead, int now)
{
    int fight, state, mark, slot;
    if (maze[cell] == '#')
        return;
    if (maze[cell] == '1' + keys)
        keys++;
    fight = (snake_bit[cell] & ~dead) != 0;
    state = (keys * 32 + (dead | snake_bit[cell])) * n * n + cell;
    mark = 2 * current - fight;
    if (stamp[state] >= mark)
        return;
    stamp[state] = mark;
    slot = (now + 1 + fight) % 3;
    bucket[slot][used[slot]++] = state;
}

static int search(int start)
{
    int now, i;
    used[0] = used[1] = used[2] = 0;
    enter(start, 0, 0, -1);
    for (now = 0; used[0] + used[1] + used[2] > 0; now++) {
        int slot = now % 3;
        for (i = 0; i < used[slot]; i++) {
            int cell = bucket[slot][i] % (n * n);
            int layer = bucket[slot][i] / (n * n);
            int keys = layer / 32;
            int dead = layer % 32;
            if (maze[cell] == 'T' && keys == m)
                return now;
            if (cell >= n)
                enter(cell - n, keys, dead, now);
            if (cell + n < n * n)
                enter(cell + n, keys, dead, now);
            if (cell % n > 0)
                enter(cell - 1, keys, dead, now);
            if (cell % n < n - 1)
                enter(cell + 1, keys, dead, now);
        }
        used[slot] = 0;
    }
    return -1;
}

int main(void)
{
    while (scanf("%d %d", &n, &m) == 2 && n > 0) {
        int i, answer;
        int start = 0;
        int snakes = 0;
        for (i = 0; i < n; i++)
            scanf("%s", maze + i * n);
        for (i = 0; i < n * n; i++) {
            snake_bit[i] = maze[i] == 'S' ? 1 << snakes++ : 0;
            if (maze[i] == 'K')
                start = i;
        }
        current++;
        answer = search(start);
        if (answer < 0)
            printf("impossible\n");
        else
            printf("%d\n", answer);
    }
    return 0;
}
