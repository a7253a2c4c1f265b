// mistake: The heap sift-down compares the children the wrong way round and follows the later one, so states leave the heap out of order.
// fix: Move to the right child only when its time is smaller.
// causes: queue-order
#include <stdio.h>
#include <string.h>

typedef struct { int t; unsigned char x, y, k, s; } ent;

static ent heap[3200005];
static int hn;
static char grid[101][104], line[128];
static char got[100][100][10][32];

static void push(ent e)
{
	int i = ++hn;
	while (i > 1 && heap[i / 2].t > e.t) {
		heap[i] = heap[i / 2];
		i /= 2;
	}
	heap[i] = e;
}

static ent pop(void)
{
	ent top = heap[1], e = heap[hn--];
	int i = 1, c;
	while ((c = 2 * i) <= hn) {
		if (c + 1 <= hn && heap[c + 1].t > heap[c].t)
			c++;
		if (heap[c].t >= e.t)
			break;
		heap[i] = heap[c];
		i = c;
	}
	heap[i] = e;
	return top;
}

int main(void)
{
	static const int ox[4] = { -1, 0, 1, 0 }, oy[4] = { 0, 1, 0, -1 };
	int n, m, i, j;

	while (fgets(line, sizeof line, stdin)) {
		ent e = { 0, 0, 0, 0, 0 };
		int ns = 0, ans = -1;

		if (sscanf(line, "%d %d", &n, &m) != 2)
			continue;
		if (n == 0)
			break;
		for (i = 0; i < n; i++) {
			fgets(grid[i], sizeof grid[i], stdin);
			memset(got[i], 0, n * sizeof got[i][0]);
			for (j = 0; j < n; j++) {
				if (grid[i][j] == 'K') {
					e.x = i;
					e.y = j;
				} else if (grid[i][j] == 'S')
					grid[i][j] = 'a' + ns++;
			}
		}
		hn = 0;
		push(e);
		got[e.x][e.y][0][0] = 1;
		while (hn) {
			e = pop();
			if (grid[e.x][e.y] == 'T' && e.k == m) {
				ans = e.t;
				break;
			}
			for (i = 0; i < 4; i++) {
				int x = e.x + ox[i], y = e.y + oy[i], ch;
				ent f = e;

				if (x < 0 || y < 0 || x >= n || y >= n || (ch = grid[x][y]) == '#')
					continue;
				f.x = x;
				f.y = y;
				f.t++;
				if (ch >= 'a' && !(f.s & 1 << (ch - 'a'))) {
					f.s |= 1 << (ch - 'a');
					f.t++;
				}
				if (ch == '1' + f.k)
					f.k++;
				if (!got[x][y][f.k][f.s]) {
					got[x][y][f.k][f.s] = 1;
					push(f);
				}
			}
		}
		if (ans < 0)
			puts("impossible");
		else
			printf("%d\n", ans);
	}
	return 0;
}
