package minesweeper.solver.hints;

/** Numbers that decide a cell by themselves, or together with the mine count. */
record Proof(int cell, int[] numbers, boolean usesMineCount) {
    int size() {
        return numbers.length;
    }
}
