// `generator SEED` prints one uniformly random maze with N from 2 to 10, then `0 0`. It is the
// generator of an ordinary shell stress loop, kept as a baseline.
#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <random>
#include <string>

static bool parseSeed(const char* text, std::uint64_t& seed) {
    const char* end = text + std::strlen(text);
    const auto parsed = std::from_chars(text, end, seed);
    return parsed.ec == std::errc() && parsed.ptr == end;
}

int main(int count, char** arguments) {
    std::uint64_t seed = 0;
    if (count != 2 || !parseSeed(arguments[1], seed)) {
        std::fputs("usage: generator SEED\n", stderr);
        return 2;
    }
    // The standard distributions and std::shuffle differ between libraries; the engine does not.
    std::mt19937_64 engine(seed);
    const auto upTo = [&](int most) { return static_cast<int>(engine() % (most + 1)); };

    const int size = 2 + upTo(8), area = size * size;
    std::string cells = "KT";
    const auto room = [&] { return area - static_cast<int>(cells.size()); };
    const int kinds = upTo(std::min(9, room()));
    cells.append("123456789", kinds);
    cells.append(upTo(std::min(5, room())), 'S');
    cells.append(std::min(area / 5, room()), '#');
    cells.append(room(), '.');
    for (int last = area - 1; last > 0; last--) std::swap(cells[last], cells[upTo(last)]);

    std::printf("%d %d\n", size, kinds);
    for (int row = 0; row < size; row++) std::printf("%.*s\n", size, &cells[row * size]);
    std::puts("0 0");
}
