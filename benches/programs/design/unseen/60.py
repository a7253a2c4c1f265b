from queue import PriorityQueue

INFINITY = float("inf")


def get_neighbours(maze, row, column):
    result = []
    if row > 0:
        result.append((row - 1, column))
    if column > 0:
        result.append((row, column - 1))
    if row < len(maze) - 1:
        result.append((row + 1, column))
    if column < len(maze) - 1:
        result.append((row, column + 1))
    return [(r, c) for (r, c) in result if maze[r][c] != "#"]


def get_cost(letter):
    # one minute to walk and one minute to fight
    if letter == "S":
        return 2
    return 1


def spread(maze, sources):
    # Dijkstra from several rooms at once
    times = dict(sources)
    waiting = PriorityQueue()
    for room in sources:
        waiting.put((sources[room], room))
    while not waiting.empty():
        minutes, room = waiting.get()
        if minutes == times[room]:
            for other in get_neighbours(maze, room[0], room[1]):
                total = minutes + get_cost(maze[other[0]][other[1]])
                if total < times.get(other, INFINITY):
                    times[other] = total
                    waiting.put((total, other))
    return times


def run_case(size, number_of_keys):
    maze = []
    sources = {}
    for row in range(size):
        text = input().strip()
        maze.append(text)
        if "K" in text:
            sources[(row, text.index("K"))] = 0

    targets = [str(number) for number in range(1, number_of_keys + 1)]
    targets.append("T")
    for target in targets:
        times = spread(maze, sources)
        sources = {}
        for room in times:
            if maze[room[0]][room[1]] == target:
                sources[room] = times[room]

    if len(sources) == 0:
        print("impossible")
    else:
        print(min(sources.values()))


first_line = input().split()
while first_line != ["0", "0"]:
    run_case(int(first_line[0]), int(first_line[1]))
    first_line = input().split()
