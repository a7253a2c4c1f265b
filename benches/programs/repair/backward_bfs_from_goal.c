/* BFS backwards from the goal, meeting the keys in falling order, with malloc tables. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    short pos;
    unsigned char keys, paid;
} State;

typedef struct {
    State *items;
    int *time;
    int count;
} Search;

static int slot(State s)
{
    return (s.pos * 10 + s.keys) * 32 + s.paid;
}

static void reach(Search *z, State s, int time)
{
    if (z->time[slot(s)] == 0) {
        z->time[slot(s)] = time;
        z->items[z->count++] = s;
    }
}

/* A route meets the same snakes in either direction, so each is paid for when first met. */
static int solve(const char *map, int w, int m)
{
    const int moves[4] = {-1, 1, -w, w};
    State goal = {(short)(strchr(map, 'T') - map), (unsigned char)m, 0};
    Search z;
    int result = -1;
    z.items = malloc(sizeof(State) * w * w * 320);
    z.time = calloc((size_t)w * w * 320, sizeof(int));
    z.count = 0;
    reach(&z, goal, 1);
    for (int i = 0; i < z.count && result < 0; i++) {
        State s = z.items[i];
        int time = z.time[slot(s)];
        char ch = map[s.pos];
        if (ch == 'K' && s.keys == 0) {
            result = time - 1;
        } else if (ch >= 'a' && ch <= 'e' && !(s.paid & (1 << (ch - 'a')))) {
            s.paid |= 1 << (ch - 'a');
            reach(&z, s, time + 1);
        } else {
            if (ch == '0' + s.keys)
                s.keys--;
            for (int d = 0; d < 4; d++) {
                State t = s;
                t.pos += moves[d];
                if (map[t.pos] != '#')
                    reach(&z, t, time + 1);
            }
        }
    }
    free(z.items);
    free(z.time);
    return result;
}

int main(void)
{
    static char map[102 * 102 + 1];
    char row[128];
    int n, m;
    while (scanf("%d%d", &n, &m) == 2 && n != 0) {
        int w = n + 2;
        char name = 'a';
        memset(map, '#', w * w);
        map[w * w] = '\0';
        for (int r = 1; r <= n; r++) {
            scanf("%127s", row);
            memcpy(map + r * w + 1, row, n);
        }
        for (char *p = strchr(map, 'S'); p != NULL; p = strchr(p, 'S'))
            *p = name++;
        int result = solve(map, w, m);
        if (result < 0)
            puts("impossible");
        else
            printf("%d\n", result);
    }
    return 0;
}
