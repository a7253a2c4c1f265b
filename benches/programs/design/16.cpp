#include <iostream>
#include <memory>
#include <queue>
#include <string>
#include <vector>
using namespace std;

typedef vector<string> Board;

struct Traveller
{
	int y, x;
	int bag;
	int elapsed;
	shared_ptr<Board> world;
};

int explore(const Board& board, int kinds)
{
	int side = board.size();
	vector<vector<vector<char> > > been(side, vector<vector<char> >(side, vector<char>(kinds + 1, 0)));
	queue<Traveller> crowd;
	for (int y = 0; y < side; y++)
		for (int x = 0; x < side; x++)
			if (board[y][x] == 'K')
			{
				crowd.push({ y, x, 0, 0, make_shared<Board>(board) });
				been[y][x][0] = 1;
			}

	while (!crowd.empty())
	{
		Traveller me = crowd.front();
		crowd.pop();
		char under = (*me.world)[me.y][me.x];
		if (under == 'T' && me.bag == kinds)
			return me.elapsed;
		me.elapsed++;
		if (under == 'S')
		{
			me.world = make_shared<Board>(*me.world);
			(*me.world)[me.y][me.x] = '.';
			crowd.push(me);
			continue;
		}
		for (int oy = -1; oy <= 1; oy++)
			for (int ox = -1; ox <= 1; ox++)
			{
				if (oy * oy + ox * ox != 1)
					continue;
				int y = me.y + oy, x = me.x + ox;
				if (y < 0 || x < 0 || y >= side || x >= side || board[y][x] == '#')
					continue;
				int bag = me.bag;
				if (bag < kinds && board[y][x] == char('1' + bag))
					bag++;
				if (been[y][x][bag])
					continue;
				been[y][x][bag] = 1;
				crowd.push({ y, x, bag, me.elapsed, me.world });
			}
	}
	return -1;
}

int main()
{
	int side, kinds;
	while (cin >> side >> kinds && side > 0)
	{
		Board board(side);
		for (int i = 0; i < side; i++)
			cin >> board[i];
		int t = explore(board, kinds);
		if (t >= 0)
			cout << t << "\n";
		else
			cout << "impossible\n";
	}
	return 0;
}
