#include <cstdio>
#include <map>
#include <vector>

// One search per key. The places where a search ends are where the next one starts.

struct Walk
{
  int y, x;
  unsigned dead;
};
typedef std::multimap<int, Walk> Agenda;   // ordered by time

char field[128][128];
int side;
std::map<int, unsigned> snakeBit;

Agenda leg (Agenda open, char target)
{
  Agenda arrived;
  std::vector<char> closed (side * side, 0);

  while (!open.empty ())
    {
      int time = open.begin ()->first;
      Walk w = open.begin ()->second;
      open.erase (open.begin ());

      int cell = w.y * side + w.x;
      if (closed[cell])
        continue;
      closed[cell] = 1;

      if (field[w.y][w.x] == target)
        {
          arrived.insert (std::make_pair (time, w));
          continue;
        }

      for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
          {
            if (dy * dy + dx * dx != 1)
              continue;
            Walk z = { w.y + dy, w.x + dx, w.dead };
            if (z.y < 0 || z.x < 0 || z.y >= side || z.x >= side
                || field[z.y][z.x] == '#')
              continue;
            if (field[z.y][z.x] == 'S')
              z.dead |= snakeBit[z.y * side + z.x];
            open.insert (std::make_pair (time + (z.dead == w.dead ? 1 : 2), z));
          }
    }
  return arrived;
}

int main ()
{
  int kinds;
  while (std::scanf ("%d %d", &side, &kinds) == 2 && side != 0)
    {
      Agenda front;
      unsigned bit = 1;
      snakeBit.clear ();
      for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
          {
            std::scanf (" %c", &field[y][x]);
            if (field[y][x] == 'S')
              {
                snakeBit[y * side + x] = bit;
                bit <<= 1;
              }
            if (field[y][x] == 'K')
              {
                Walk w = { y, x, 0 };
                front.insert (std::make_pair (0, w));
              }
          }

      for (int k = 1; k <= kinds; k++)
        front = leg (front, '0' + k);
      front = leg (front, 'T');

      if (front.empty ())
        std::puts ("impossible");
      else
        std::printf ("%d\n", front.begin ()->first);
    }
  return 0;
}
