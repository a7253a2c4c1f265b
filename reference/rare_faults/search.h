// A right search over (cell, keys, dead snakes). Each program in this folder derives from `Rules`
// and replaces a hook or two to make its one mistake.
#pragma once

#include <algorithm>
#include <cstdio>
#include <queue>
#include <string>
#include <vector>

struct Maze {
    int size = 0, kinds = 0;
    std::string cells;        // Row after row.
    std::vector<int> snakes;  // Their cells, in reading order.

    int area() const { return size * size; }
    int find(char symbol) const { return static_cast<int>(cells.find(symbol)); }
    bool holdsKey(int cell) const { return cells[cell] >= '1' && cells[cell] <= '0' + kinds; }

    template <class Visit>
    void forOpenNeighbours(int cell, Visit visit) const {
        const int row = cell / size, column = cell % size;
        if (column + 1 < size && cells[cell + 1] != '#') visit(cell + 1);
        if (row + 1 < size && cells[cell + size] != '#') visit(cell + size);
        if (row > 0 && cells[cell - size] != '#') visit(cell - size);
        if (column > 0 && cells[cell - 1] != '#') visit(cell - 1);
    }
};

struct State {
    int cell, keys, dead, minutes;
};

// Made afresh for each maze.
struct Rules {
    Maze maze;
    std::vector<bool> settled;

    // Runs before the search. False means `impossible`.
    bool prepare() { return true; }

    // A lower bound on the minutes still needed.
    int estimate(const State&) const { return 0; }

    int snakeBit(int cell) const {
        return 1 << (std::find(maze.snakes.begin(), maze.snakes.end(), cell) - maze.snakes.begin());
    }

    // Whether to expand a state that has just left the heap.
    bool settle(const State& state) {
        if (settled[index(state)]) return false;
        settled[index(state)] = true;
        return true;
    }

    int places() const { return maze.area() * (maze.kinds + 1); }
    int place(const State& state) const { return state.keys * maze.area() + state.cell; }
    int states() const { return places() << maze.snakes.size(); }
    int index(const State& state) const { return place(state) << maze.snakes.size() | state.dead; }
};

// Ties leave the heap in order of arrival, so that no answer depends on the standard library.
struct Entry {
    int priority, arrival;
    State state;

    bool operator<(const Entry& other) const {
        return priority != other.priority ? priority > other.priority : arrival > other.arrival;
    }
};

template <class Variant>
int leastMinutes(const Maze& input) {
    Variant rules;
    rules.maze = input;
    rules.settled.resize(rules.states());
    if (!rules.prepare()) return -1;
    const Maze& maze = rules.maze;

    std::priority_queue<Entry> heap;
    int arrivals = 0;
    heap.push({0, arrivals++, {maze.find('K'), 0, 0, 0}});
    while (!heap.empty()) {
        const State here = heap.top().state;
        heap.pop();
        if (!rules.settle(here)) continue;
        if (maze.cells[here.cell] == 'T' && here.keys == maze.kinds) return here.minutes;
        maze.forOpenNeighbours(here.cell, [&](int cell) {
            State next = {cell, here.keys, here.dead, here.minutes + 1};
            if (next.keys < maze.kinds && maze.cells[cell] == '1' + next.keys) next.keys++;
            if (maze.cells[cell] == 'S' && !(next.dead & rules.snakeBit(cell))) {
                next.dead |= rules.snakeBit(cell);
                next.minutes++;
            }
            heap.push({next.minutes + rules.estimate(next), arrivals++, next});
        });
    }
    return -1;
}

template <class Variant>
int answerAll() {
    int size, kinds;
    while (std::scanf("%d %d", &size, &kinds) == 2 && size != 0) {
        Maze maze;
        maze.size = size;
        maze.kinds = kinds;
        for (int cell = 0; cell < maze.area(); cell++) {
            char symbol;
            if (std::scanf(" %c", &symbol) != 1) return 0;
            maze.cells += symbol;
            if (symbol == 'S') maze.snakes.push_back(cell);
        }
        const int answer = leastMinutes<Variant>(maze);
        if (answer < 0) std::puts("impossible");
        else std::printf("%d\n", answer);
    }
    return 0;
}
