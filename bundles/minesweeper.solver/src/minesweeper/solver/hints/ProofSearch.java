package minesweeper.solver.hints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import minesweeper.solver.Odds;
import minesweeper.solver.hints.Trial.Outcome;

/**
 * Finds the fewest numbers that prove at least one of the given certain cells. Short proofs are searched exhaustively;
 * a long one is pruned until no number can be dropped. Budgets count work, so the answer is the same on any machine.
 */
final class ProofSearch {
    /** Proofs of up to this many numbers are so quick to search that nothing is tried before. */
    private static final int SHORT = 3;

    private static final int MOST_PROOFS = 64;
    private static final int CELLS_TO_PRUNE = 24;
    private static final int CELLS_TO_COUNT = 3;
    private static final int MOST_LINKED_NUMBERS = 2048;
    private static final long STAGE_BUDGET = 4_000_000;
    private static final long BUDGET_PER_CELL = 100;

    private final Clues numbers;
    private final Odds.Proven odds;
    private final BooleanSupplier cancelled;
    private final List<Proof> found = new ArrayList<>();
    private final Set<Integer> tried = new HashSet<>();
    private long budget;
    private int coveredCells;

    ProofSearch(Clues numbers, Odds.Proven odds, BooleanSupplier cancelled) {
        this.numbers = numbers;
        this.odds = odds;
        this.cancelled = cancelled;
    }

    /**
     * Returns at least one proof, all equally short. Earlier cells are preferred; the mine count is the last resort.
     */
    List<Proof> shortest(int[] cells) {
        int[] touched = Arrays.stream(cells)
                .filter(cell -> numbers.touching(cell).length > 0)
                .toArray();
        if (searchSizes(touched, 1, SHORT)) {
            return found;
        }
        budget = STAGE_BUDGET;
        List<Proof> pruned = new ArrayList<>();
        for (int i = 0; i < Math.min(touched.length, CELLS_TO_PRUNE) && !isSpent(); i++) {
            fromLinkedNumbers(touched[i]).ifPresent(pruned::add);
        }
        if (pruned.isEmpty()) {
            return List.of(fromMineCount(cells));
        }
        pruned.sort(Comparator.comparingInt(Proof::size));
        int[] provable = pruned.stream().mapToInt(Proof::cell).toArray();
        return searchSizes(provable, SHORT + 1, pruned.get(0).size()) ? found : pruned.subList(0, 1);
    }

    private boolean searchSizes(int[] cells, int fewest, int most) {
        budget = STAGE_BUDGET + BUDGET_PER_CELL * cells.length;
        for (int size = fewest; size <= most && found.isEmpty(); size++) {
            for (int i = 0; i < cells.length && found.size() < MOST_PROOFS && !isSpent(); i++) {
                extend(cells[i], new int[0], size);
            }
        }
        return !found.isEmpty();
    }

    /** Mines that refute a set of numbers must break another number, so only those that they can break are tried. */
    private void extend(int cell, int[] used, int size) {
        Trial trial = new Trial(numbers, used, cell, odds::isMine);
        Outcome outcome = run(trial);
        if (outcome == Outcome.PROVEN) {
            found.add(new Proof(cell, used, false));
        } else if (outcome == Outcome.REFUTED && used.length < size) {
            List<Integer> branches = new ArrayList<>();
            for (int doubtful : trial.doubtfulCells(other -> odds.isSafe(other) || odds.isMine(other))) {
                for (int number : numbers.touching(doubtful)) {
                    if (!isSpent() && tried.add(number)) {
                        branches.add(number);
                        int[] longer = Arrays.copyOf(used, used.length + 1);
                        longer[used.length] = number;
                        extend(cell, longer, size);
                    }
                }
            }
            branches.forEach(tried::remove);
        }
    }

    private Optional<Proof> fromLinkedNumbers(int cell) {
        for (int enough = 8; enough <= MOST_LINKED_NUMBERS; enough *= 2) {
            Proof proof = new Proof(cell, numbers.outwardsFrom(cell, enough), false);
            if (holds(proof)) {
                return Optional.of(prune(proof));
            }
            if (proof.size() < enough) {
                break;
            }
        }
        return Optional.empty();
    }

    /** Starts from every number, which together with the mine count prove whatever is certain. */
    Proof fromMineCount(int[] cells) {
        int cellCount = numbers.size().cells();
        coveredCells = (int) IntStream.range(0, cellCount)
                .filter(cell -> !numbers.isOpen(cell))
                .count();
        // Pruning goes from the end, so the numbers that account for most mines stay.
        int most = numbers.size().shape().mostNeighbours();
        int[] all = IntStream.rangeClosed(0, most)
                .flatMap(rank -> IntStream.range(0, cellCount).filter(cell -> numbers.shown(cell) == most - rank))
                .filter(number -> numbers.coveredAround(number).length > 0)
                .toArray();
        budget = 2 * STAGE_BUDGET;
        Proof best = prune(new Proof(cells[0], all, true));
        for (int i = 1; i < Math.min(cells.length, CELLS_TO_COUNT); i++) {
            Proof other = prune(new Proof(cells[i], all, true));
            best = other.size() < best.size() ? other : best;
        }
        Proof uncounted = new Proof(best.cell(), best.numbers(), false);
        return holds(uncounted) ? uncounted : best;
    }

    private Proof prune(Proof proof) {
        Proof best = proof;
        for (int i = proof.size() - 1; i >= 0 && !isSpent(); i--) {
            int[] fewer = Arrays.copyOf(best.numbers(), best.size() - 1);
            System.arraycopy(best.numbers(), i + 1, fewer, i, fewer.length - i);
            Proof shorter = new Proof(proof.cell(), fewer, proof.usesMineCount());
            best = holds(shorter) ? shorter : best;
        }
        return best;
    }

    private boolean holds(Proof proof) {
        Trial trial = new Trial(numbers, proof.numbers(), proof.cell(), odds::isMine);
        return run(proof.usesMineCount() ? trial.withMineCount(numbers.size().mines(), coveredCells) : trial)
                == Outcome.PROVEN;
    }

    private Outcome run(Trial trial) {
        Outcome outcome = trial.run();
        budget -= trial.work();
        return outcome;
    }

    private boolean isSpent() {
        return budget <= 0 || cancelled.getAsBoolean();
    }
}
