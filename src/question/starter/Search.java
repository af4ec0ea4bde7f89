// $about
//     java Search.java

import java.util.*;

class Search {
    record Cell(int x, int y) {}

    // $legend
    static final String[] ROWS = {
$rows
    };
    static final Cell START = $start;
    static final List<Cell> GOALS = List.of($goals);
    static final boolean WRAPS = $wraps;
    static final int WIDTH = ROWS[0].length(), HEIGHT = ROWS.length;

    // $neighbours
    static List<Cell> neighbours(Cell cell) {
        List<Cell> found = new ArrayList<>();
        for (int[] step : new int[][] {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}) {
            int x = cell.x() + step[0], y = cell.y() + step[1];
            if (WRAPS) {
                x = Math.floorMod(x, WIDTH);
                y = Math.floorMod(y, HEIGHT);
            }
            if (0 <= x && x < WIDTH && 0 <= y && y < HEIGHT && ROWS[y].charAt(x) != '#') {
                found.add(new Cell(x, y));
            }
        }
        return found;
    }

    // $cost
    static int cost(Cell cell) {
        char symbol = ROWS[cell.y()].charAt(cell.x());
        return Character.isDigit(symbol) ? symbol - '0' : 1;
    }

    // $guess
    static int guess(Cell cell) {
        int least = Integer.MAX_VALUE;
        for (Cell goal : GOALS) {
            least = Math.min(least, apart(cell.x(), goal.x(), WIDTH) + apart(cell.y(), goal.y(), HEIGHT));
        }
        return least;
    }

    static int apart(int a, int b, int size) {
        return WRAPS ? Math.min(Math.abs(a - b), size - Math.abs(a - b)) : Math.abs(a - b);
    }

    // $expand
    static void expand(Cell cell) {
        System.out.println(cell.x() + "," + cell.y());
    }

    public static void main(String[] args) {
        // $search
        expand(START);
    }
}
