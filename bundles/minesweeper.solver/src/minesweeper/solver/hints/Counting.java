package minesweeper.solver.hints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.engine.text.Texts;
import minesweeper.solver.Odds;

/**
 * A proof by the mine count as the player sees it. The counter has already taken off the flags, so those that are
 * certainly right are taken off the numbers too, and the numbers that they finish drop out.
 */
final class Counting {
    private static final Texts TEXTS = Texts.of(Counting.class);

    /** Neither covered nor a number, so that the search passes over the cell. */
    private static final byte TAKEN_OFF = -1;

    private final Clues shown;
    private final Clues left;
    private final Proof proof;
    private final boolean mine;
    private final int flags;

    private Counting(Clues shown, Clues left, Proof proof, boolean mine, int flags) {
        this.shown = shown;
        this.left = left;
        this.proof = proof;
        this.mine = mine;
        this.flags = flags;
    }

    static Counting of(Clues numbers, Proof proof, Odds.Proven odds, BooleanSupplier cancelled) {
        boolean mine = odds.isMine(proof.cell());
        int[] flags = IntStream.range(0, numbers.size().cells())
                .filter(cell -> numbers.shown(cell) == Position.FLAGGED)
                .toArray();
        int[] right = Arrays.stream(flags)
                .filter(cell -> cell != proof.cell() && odds.isMine(cell))
                .toArray();
        if (right.length == 0) {
            return new Counting(numbers, numbers, proof, mine, flags.length);
        }
        Clues left = without(numbers, right);
        Proof shorter = new ProofSearch(left, odds, cancelled).fromMineCount(new int[] {proof.cell()});
        return new Counting(numbers, left, shorter, mine, flags.length);
    }

    private static Clues without(Clues numbers, int[] mines) {
        BoardSize size = numbers.size();
        byte[] values = new byte[size.cells()];
        for (int cell = 0; cell < values.length; cell++) {
            values[cell] = (byte) numbers.shown(cell);
        }
        for (int mine : mines) {
            values[mine] = TAKEN_OFF;
            for (int number : numbers.touching(mine)) {
                values[number]--;
            }
        }
        return new Clues(new BoardSize(size.width(), size.height(), size.mines() - mines.length), cell -> values[cell]);
    }

    /** Returns the numbers that still matter, in ascending order. */
    List<Integer> numbers() {
        return Arrays.stream(proof.numbers()).sorted().boxed().toList();
    }

    String text(IntFunction<String> names) {
        int toFind = left.size().mines();
        int counter = shown.size().mines() - flags;
        List<String> sentences = new ArrayList<>();
        sentences.add(counter == toFind ? TEXTS.get("counter", toFind) : TEXTS.get("counterInDoubt", counter, toFind));
        Map<Integer, Step> known = proof.usesMineCount() ? Derivation.bySingleNumbers(left, proof.numbers()) : Map.of();
        int placed = (int) known.values().stream().filter(Step::provesMine).count();
        if (placed > 0) {
            sentences.add(TEXTS.get("countPlaced", placed, toFind - placed));
        }
        sentences.add(conclusion(toFind - placed, known.keySet(), names));
        return Words.sentences(sentences);
    }

    private String conclusion(int mines, Set<Integer> known, IntFunction<String> names) {
        List<Integer> open = numbers().stream()
                .filter(number -> !Arrays.stream(left.coveredAround(number)).allMatch(known::contains))
                .toList();
        if (open.isEmpty()) {
            return TEXTS.get(mine ? "countAllMines" : "countNoMines", names.apply(proof.cell()));
        }
        Set<Integer> around = open.stream()
                .flatMap(number -> Arrays.stream(left.coveredAround(number)).boxed())
                .collect(Collectors.toSet());
        if (around.contains(proof.cell())) {
            String cell = names.apply(proof.cell());
            return new CitedNumbers(shown, open, names)
                    .sentence(mine ? "countMineBeside" : "countSafeBeside", cell, mines);
        }
        CitedNumbers cited = new CitedNumbers(shown, open, names);
        if (!mine) {
            return cited.sentence("countSafe", names.apply(proof.cell()));
        }
        long elsewhere = IntStream.range(0, left.size().cells())
                .filter(cell -> !left.isOpen(cell) && !known.contains(cell) && !around.contains(cell))
                .count();
        return cited.sentence("countMine", names.apply(proof.cell()), mines - elsewhere);
    }
}
