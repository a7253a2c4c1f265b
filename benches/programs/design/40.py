# Saving Tang Monk
def get_answer(palace, size, need):
    timeline = {0: []}
    explored = []
    for i in range(size):
        explored.append([])
        for j in range(size):
            explored[i].append([])
            if palace[i][j] == 'K':
                timeline[0].append({'x': i, 'y': j, 'key': 0, 'dead': set()})

    while timeline != {}:
        now = min(timeline)
        for man in timeline.pop(now):
            x = man['x']
            y = man['y']
            key = man['key']
            if key < need and palace[x][y] == str(key + 1):
                key = key + 1
            if palace[x][y] == 'T' and key == need:
                return str(now)
            if key in explored[x][y]:
                continue
            explored[x][y].append(key)

            around = []
            if y + 1 < size:
                around.append((x, y + 1))
            if x + 1 < size:
                around.append((x + 1, y))
            if y - 1 >= 0:
                around.append((x, y - 1))
            if x - 1 >= 0:
                around.append((x - 1, y))

            for spot in around:
                thing = palace[spot[0]][spot[1]]
                if thing == '#':
                    continue
                dead = man['dead'].copy()
                arrive = now + 1
                if thing == 'S' and spot not in dead:
                    dead.add(spot)
                    arrive = now + 2
                if arrive not in timeline:
                    timeline[arrive] = []
                timeline[arrive].append({'x': spot[0], 'y': spot[1], 'key': key, 'dead': dead})
    return 'impossible'


answers = []
while True:
    first_line = input().split()
    size = int(first_line[0])
    need = int(first_line[1])
    if size == 0 and need == 0:
        break
    palace = []
    for i in range(size):
        palace.append(input())
    answers.append(get_answer(palace, size, need))
for answer in answers:
    print(answer)
