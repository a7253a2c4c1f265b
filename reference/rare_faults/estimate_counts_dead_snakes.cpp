// verdict: wrong-answer
// cause: none
// A* guided, once all keys are held, by distances to the goal that were computed with every snake
// alive. They overestimate a way back over dead ones.
#include "search.h"

struct Variant : Rules {
    std::vector<int> toGoal;

    bool prepare() {
        toGoal.assign(maze.area(), 2 * maze.area());
        std::vector<int> work = {maze.find('T')};
        toGoal[work[0]] = 0;
        for (std::size_t next = 0; next < work.size(); next++) {
            const int minutes = toGoal[work[next]] + (maze.cells[work[next]] == 'S' ? 2 : 1);
            maze.forOpenNeighbours(work[next], [&](int cell) {
                if (minutes >= toGoal[cell]) return;
                toGoal[cell] = minutes;
                work.push_back(cell);
            });
        }
        return true;
    }

    int estimate(const State& state) const {
        return state.keys == maze.kinds ? toGoal[state.cell] : 0;
    }
};

int main() { return answerAll<Variant>(); }
