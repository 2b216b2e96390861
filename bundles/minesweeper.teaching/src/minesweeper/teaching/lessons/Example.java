package minesweeper.teaching.lessons;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;

/**
 * A small board that shows an idea.
 *
 * @param lettered the cells that the idea's text calls A, B and so on
 */
record Example(String key, Exercise exercise, List<Integer> lettered) {
    /**
     * Reads rows of cells: {@code .} opened, {@code ?} covered and safe, {@code *} a covered mine, {@code F} a flagged
     * one. A letter after a cell names it, and a {@code !} makes it an answer. Named numbers are those to look at.
     */
    static Example of(String key, Goal goal, String picture) {
        String[] cells = picture.strip().split("\\s+");
        int height = (int) picture.lines().count();
        IntFunction<List<Integer>> having = sign -> IntStream.range(0, cells.length)
                .filter(cell -> cells[cell].indexOf(sign, 1) > 0)
                .boxed()
                .toList();
        int[] mineCells = IntStream.range(0, cells.length)
                .filter(cell -> "*F".indexOf(cells[cell].charAt(0)) >= 0)
                .toArray();
        Minefield mines = Minefield.of(cells.length / height, height, mineCells);
        byte[] values = new byte[cells.length];
        for (int cell = 0; cell < values.length; cell++) {
            values[cell] = switch (cells[cell].charAt(0)) {
                case '.' -> (byte) mines.number(cell);
                case 'F' -> Position.FLAGGED;
                default -> Position.COVERED;
            };
        }
        Position position = new Position(mines.size(), values);
        List<Integer> lettered = IntStream.rangeClosed('A', 'Z')
                .mapToObj(having)
                .flatMap(List::stream)
                .toList();
        List<Integer> numbers = lettered.stream().filter(position::isOpen).toList();
        return new Example(key, new Exercise(goal, position, mines, numbers, having.apply('!')), lettered);
    }

    Reply idea() {
        return Reply.of(Reply.Kind.REMARK, "idea." + key, lettered).framing(exercise.numbers());
    }
}
