#include <iostream>
using namespace std;

char a[101][101];
int mintime[101][101][10];
int n, m;
int best;

void go(int x, int y, int k, int t)
{
	if (x < 0 || y < 0 || x > n - 1 || y > n - 1)
		return;
	if (a[x][y] == '#')
		return;
	int she = 0;
	if (a[x][y] == 'S')
	{
		she = 1;
		t = t + 1;
	}
	if (k < m && a[x][y] - 48 == k + 1)
		k = k + 1;
	if (t >= best)
		return;
	if (t >= mintime[x][y][k])
		return;
	mintime[x][y][k] = t;
	if (a[x][y] == 'T' && k == m)
	{
		best = t;
		return;
	}
	if (she == 1)
		a[x][y] = '.';
	go(x + 1, y, k, t + 1);
	go(x - 1, y, k, t + 1);
	go(x, y + 1, k, t + 1);
	go(x, y - 1, k, t + 1);
	if (she == 1)
		a[x][y] = 'S';   // hui su
}

int main()
{
	int i, j, l, x0 = 0, y0 = 0;
	cin >> n >> m;
	while (cin && n != 0)
	{
		for (i = 0; i < n; i++)
		{
			for (j = 0; j < n; j++)
			{
				cin >> a[i][j];
				if (a[i][j] == 'K')
				{
					x0 = i;
					y0 = j;
				}
				for (l = 0; l <= m; l++)
					mintime[i][j][l] = 99999999;
			}
		}
		best = 99999999;
		go(x0, y0, 0, 0);
		if (best == 99999999)
			cout << "impossible" << endl;
		else
			cout << best << endl;
		cin >> n >> m;
	}
	return 0;
}
