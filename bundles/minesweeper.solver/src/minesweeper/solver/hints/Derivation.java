package minesweeper.solver.hints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import minesweeper.engine.BoardSize;
import minesweeper.solver.hints.Step.Need;
import minesweeper.solver.hints.Step.Rule;

/** Reasons about a few numbers as a player does: one at a time while that leads anywhere, then two at a time. */
final class Derivation {
    /** A number, with what is left of it after the steps so far. */
    private record Clue(Need need, List<Integer> undecided, List<Step> settled) {}

    private static final int FEW_ROUNDS = 4;

    private final Clues numbers;
    private final int[] used;
    private final Map<Integer, Step> steps = new HashMap<>();

    private Derivation(Clues numbers, int[] used) {
        this.numbers = numbers;
        this.used = used;
    }

    /** Returns the step that decides a cell from the given numbers, if these two rules reach it. */
    static Optional<Step> of(Clues numbers, int[] used, int cell) {
        Derivation derivation = new Derivation(numbers, used);
        boolean progress = true;
        while (progress && !derivation.steps.containsKey(cell)) {
            progress = derivation.round(true);
        }
        return Optional.ofNullable(derivation.steps.get(cell));
    }

    /** Returns the cells that a few rounds of single numbers decide, each with its step. */
    static Map<Integer, Step> bySingleNumbers(Clues numbers, int[] used) {
        Derivation derivation = new Derivation(numbers, used);
        boolean progress = true;
        for (int round = 0; round < FEW_ROUNDS && progress; round++) {
            progress = derivation.round(false);
        }
        return derivation.steps;
    }

    private boolean round(boolean mayCompare) {
        List<Clue> clues = Arrays.stream(used)
                .mapToObj(this::clue)
                .filter(clue -> !clue.undecided.isEmpty())
                .toList();
        List<Step> found = new ArrayList<>();
        clues.forEach(clue -> readAlone(clue, found));
        if (found.isEmpty() && mayCompare) {
            for (Clue clue : clues) {
                for (Clue partner : clues) {
                    if (mayShareCells(clue.need.cell(), partner.need.cell())) {
                        compare(clue, partner, found);
                    }
                }
            }
        }
        found.sort(Comparator.comparing((Step step) -> Patterns.ofLast(numbers, step))
                .thenComparing(step -> step.premises().size()));
        found.forEach(step -> steps.putIfAbsent(step.cell(), step));
        return !found.isEmpty();
    }

    private boolean mayShareCells(int number, int other) {
        BoardSize size = numbers.size();
        return number != other
                && Math.abs(size.y(number) - size.y(other)) <= 2
                && Math.abs(size.x(number) - size.x(other)) <= 2;
    }

    private Clue clue(int number) {
        List<Integer> undecided = new ArrayList<>();
        List<Step> settled = new ArrayList<>();
        int lacking = numbers.shown(number);
        for (int cell : numbers.coveredAround(number)) {
            if (steps.containsKey(cell)) {
                Step step = steps.get(cell);
                settled.add(step);
                lacking -= step.provesMine() ? 1 : 0;
            } else {
                undecided.add(cell);
            }
        }
        return new Clue(new Need(number, lacking), undecided, settled);
    }

    private static void readAlone(Clue clue, List<Step> found) {
        boolean satisfied = clue.need.lacking() == 0;
        if (satisfied || clue.need.lacking() == clue.undecided.size()) {
            List<Step> premises = clue.settled.stream()
                    .filter(step -> step.provesMine() == satisfied)
                    .toList();
            for (int cell : clue.undecided) {
                found.add(new Step(satisfied ? Rule.SATISFIED : Rule.FULL, cell, clue.need, clue.need, premises));
            }
        }
    }

    private static void compare(Clue clue, Clue partner, List<Step> found) {
        List<Integer> own = new ArrayList<>(clue.undecided);
        if (!own.removeAll(partner.undecided)) {
            return;
        }
        int theirs = partner.undecided.size() - (clue.undecided.size() - own.size());
        int surplus = clue.need.lacking() - partner.need.lacking();
        if (surplus == own.size() || -surplus == theirs) {
            Rule safeRule = theirs == 0 ? Rule.SUBSET : Rule.OVERLAP;
            List<Step> premises = new ArrayList<>(clue.settled);
            premises.addAll(partner.settled);
            for (int cell : own) {
                found.add(new Step(surplus > 0 ? Rule.SURPLUS : safeRule, cell, clue.need, partner.need, premises));
            }
        }
    }
}
