// One multi-source BFS per (keys, dead snakes) layer, merging sorted seeds with the BFS queue.
#include <algorithm>
#include <cstdio>
#include <vector>

namespace {
struct Arrival {
    int time, row, col;
};

const int kNever = 1 << 30;
int size, kinds;
char room[102][103];
int snakeAt[102][102];
std::vector<Arrival> seeds[10][32];

bool earlier(const Arrival &a, const Arrival &b) {
    return a.time < b.time;
}

int spread(int keys, int dead) {
    std::vector<Arrival> given;
    given.swap(seeds[keys][dead]);
    std::sort(given.begin(), given.end(), earlier);
    std::vector<Arrival> line;
    bool settled[102][102] = {};
    int rescue = kNever;
    for (size_t i = 0, j = 0; i < given.size() || j < line.size();) {
        bool useSeed = j == line.size() || (i < given.size() && earlier(given[i], line[j]));
        Arrival a = useSeed ? given[i++] : line[j++];
        if (a.row < 1 || a.row > size || a.col < 1 || a.col > size)
            continue;
        char here = room[a.row][a.col];
        if (here == '#' || settled[a.row][a.col])
            continue;
        settled[a.row][a.col] = true;
        if (here == 'T' && keys == kinds)
            rescue = a.time;
        if (here == '1' + keys) {
            seeds[keys + 1][dead].push_back(a);
        } else if (here == 'S' && (dead & snakeAt[a.row][a.col]) == 0) {
            a.time += 1;
            seeds[keys][dead + snakeAt[a.row][a.col]].push_back(a);
        } else {
            line.push_back({a.time + 1, a.row - 1, a.col});
            line.push_back({a.time + 1, a.row + 1, a.col});
            line.push_back({a.time + 1, a.row, a.col - 1});
            line.push_back({a.time + 1, a.row, a.col + 1});
        }
    }
    return rescue;
}
}  // namespace

int main() {
    while (std::scanf("%d %d", &size, &kinds) == 2 && size > 0) {
        int masks = 1;
        for (int r = 1; r <= size; ++r) {
            std::scanf("%s", room[r] + 1);
            for (int c = 1; c <= size; ++c) {
                if (room[r][c] == 'K') {
                    seeds[0][0].push_back({0, r, c});
                } else if (room[r][c] == 'S') {
                    snakeAt[r][c] = masks;
                    masks <<= 1;
                }
            }
        }
        int best = kNever;
        for (int keys = 0; keys <= kinds; ++keys)
            for (int dead = 0; dead < masks; ++dead)
                best = std::min(best, spread(keys, dead));
        if (best < kNever)
            std::printf("%d\n", best);
        else
            std::printf("impossible\n");
    }
}
