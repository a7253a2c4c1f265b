// verdict: accepted
// Dijkstra's algorithm over (cell, keys, dead snakes). A state is dropped when the first arrival
// at its cell with its keys could kill all of its snakes and still be no later.

import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.Scanner;

public class Wukong {
    private static final int[] ROW_STEP = {-1, 1, 0, 0};
    private static final int[] COLUMN_STEP = {0, 0, -1, 1};
    private static final int NEVER = Integer.MAX_VALUE / 2;

    private static final class State implements Comparable<State> {
        final int cell;
        final int keys;
        final int dead;
        final int minutes;

        State(int cell, int keys, int dead, int minutes) {
            this.cell = cell;
            this.keys = keys;
            this.dead = dead;
            this.minutes = minutes;
        }

        @Override
        public int compareTo(State other) {
            return Integer.compare(minutes, other.minutes);
        }
    }

    private static int leastMinutes(String board, int size, int kinds) {
        int[] snakeBit = new int[board.length()];
        for (int cell = 0, snakes = 0; cell < board.length(); cell++) {
            if (board.charAt(cell) == 'S') snakeBit[cell] = 1 << snakes++;
        }
        int[] firstArrival = new int[board.length() * (kinds + 1)];
        Arrays.fill(firstArrival, NEVER);
        int[] settledSnakeSets = new int[firstArrival.length];

        PriorityQueue<State> heap = new PriorityQueue<>();
        heap.add(new State(board.indexOf('K'), 0, 0, 0));
        while (!heap.isEmpty()) {
            State here = heap.poll();
            if (here.keys == kinds && board.charAt(here.cell) == 'T') return here.minutes;
            int place = here.keys * board.length() + here.cell;
            if ((settledSnakeSets[place] & 1 << here.dead) != 0) continue;
            if (firstArrival[place] + Integer.bitCount(here.dead) <= here.minutes) continue;
            settledSnakeSets[place] |= 1 << here.dead;
            firstArrival[place] = Math.min(firstArrival[place], here.minutes);

            for (int direction = 0; direction < 4; direction++) {
                int row = here.cell / size + ROW_STEP[direction];
                int column = here.cell % size + COLUMN_STEP[direction];
                if (row < 0 || row >= size || column < 0 || column >= size) continue;
                int cell = row * size + column;
                if (board.charAt(cell) == '#') continue;
                int keys = here.keys;
                if (keys < kinds && board.charAt(cell) == '1' + keys) keys++;
                int dead = here.dead | snakeBit[cell];
                if ((settledSnakeSets[keys * board.length() + cell] & 1 << dead) != 0) continue;
                heap.add(new State(cell, keys, dead, here.minutes + (dead == here.dead ? 1 : 2)));
            }
        }
        return NEVER;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        while (input.hasNext()) {
            int size = Integer.parseInt(input.next());
            int kinds = Integer.parseInt(input.next());
            if (size == 0) break;
            StringBuilder board = new StringBuilder();
            for (int row = 0; row < size; row++) board.append(input.next());
            int answer = leastMinutes(board.toString(), size, kinds);
            System.out.println(answer == NEVER ? "impossible" : Integer.toString(answer));
        }
    }
}
