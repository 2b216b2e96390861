package minesweeper.scan.naming;

import java.util.stream.IntStream;

/** Tells by where they lie that marks may be flags rather than mines, or the other way round. */
record FlagsOrMines(byte[] signs, Fit fit) {
    /** A lost game shows the mines that no number touches too, and leaves no number short. Players' flags do neither. */
    IntStream doubtful() {
        int[] mines = cellsOf(Signs.MINE);
        if (mines.length > 0) {
            // Some games show only the mine that was hit.
            return mines.length > 1 && !isEveryNumberMet() ? IntStream.of(mines) : IntStream.empty();
        }
        int[] flags = cellsOf(Signs.FLAG);
        long unseen = IntStream.of(flags).filter(fit::isUnseen).count();
        return unseen > 1 && 5 * unseen > flags.length && isEveryNumberMet() ? IntStream.of(flags) : IntStream.empty();
    }

    private int[] cellsOf(byte sign) {
        return IntStream.range(0, signs.length)
                .filter(cell -> signs[cell] == sign)
                .toArray();
    }

    private boolean isEveryNumberMet() {
        return IntStream.range(0, signs.length)
                .filter(cell -> signs[cell] < Signs.COVERED)
                .allMatch(cell -> signs[cell]
                        <= IntStream.of(fit.neighbours(cell))
                                .filter(near -> signs[near] > Signs.COVERED)
                                .count());
    }
}
