package minesweeper.solver.hints;

import static minesweeper.solver.hints.Narrator.step;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import minesweeper.engine.Position;
import minesweeper.solver.hints.Deduction.Need;

/** Tells a proof by the mine count as the player sees it, starting from the counter. */
final class Counting {
    private static final int ROUNDS_OF_SINGLE_NUMBERS = 4;
    private static final int MOST_NUMBERS_TO_COMPARE = 256;
    private static final int MOST_NUMBERS_ONE_BY_ONE = 4;

    /** Numbers that share no cell, so that their mines add up. */
    private record Apart(List<Need> needs) {
        static Apart of(List<Need> needs, Comparator<Need> bestFirst) {
            Set<Integer> taken = new HashSet<>();
            List<Need> kept = new ArrayList<>();
            for (Need need : needs.stream().sorted(bestFirst).toList()) {
                if (Collections.disjoint(taken, need.undecided())) {
                    taken.addAll(need.undecided());
                    kept.add(need);
                }
            }
            return new Apart(kept);
        }

        static Apart withMostMines(List<Need> needs) {
            return of(needs, Comparator.comparingInt(need -> -need.lacking()));
        }

        static Apart withMostSafeCells(List<Need> needs) {
            return of(
                    needs,
                    Comparator.comparingInt(
                            need -> need.lacking() - need.undecided().size()));
        }

        int mines() {
            return needs.stream().mapToInt(Need::lacking).sum();
        }

        Place cells() {
            return Mark.CELLS.on(
                    needs.stream().flatMap(need -> need.undecided().stream()).toList());
        }

        Place numbers() {
            return Mark.NUMBER.on(needs.stream().map(Need::cell).toList());
        }
    }

    private final Clues shown;
    private final Clues left;
    private final Narrator narrator;
    private final Derivation derivation;
    private final int cell;
    private final boolean mine;

    /** @param left the position without the flags that are certainly right */
    Counting(Clues shown, Clues left, Narrator narrator, Proof proof, boolean mine) {
        this.shown = shown;
        this.left = left;
        this.narrator = narrator;
        this.mine = mine;
        cell = proof.cell();
        derivation = new Derivation(left, proof.numbers());
    }

    Explanation explain() {
        tellWhatIsLeft();
        List<Need> needs = derivation.needs().stream()
                .filter(need -> !need.undecided().contains(cell))
                .toList();
        Apart apart = mine ? Apart.withMostSafeCells(needs) : Apart.withMostMines(needs);
        int spare = minesLeft() - apart.mines();
        if (spare == (mine ? cellsLeft() - apart.cells().cells().size() : 0)) {
            tell(apart);
            Step last = mine ? step("countMine", Mark.MINE.on(cell), spare) : step("countSafe", Mark.SAFE.on(cell));
            narrator.say(last.showing(apart.numbers(), apart.cells()));
        } else {
            supposeTheOpposite();
        }
        return narrator.told();
    }

    private void tellWhatIsLeft() {
        int toFind = left.size().mines();
        long counter = shown.size().mines()
                - IntStream.range(0, shown.size().cells())
                        .filter(flag -> shown.shown(flag) == Position.FLAGGED)
                        .count();
        narrator.say(counter == toFind ? step("counter", toFind) : step("counterInDoubt", counter, toFind));
        if (derivation.needs().size() <= MOST_NUMBERS_TO_COMPARE) {
            derivation.reach(cell);
        } else {
            derivation.readSingleNumbers(ROUNDS_OF_SINGLE_NUMBERS);
        }
        List<Deduction> known = derivation.made();
        narrator.takeAsFound(known);
        if (minesLeft() < toFind) {
            narrator.say(step("countPlaced", toFind - minesLeft(), minesLeft()));
        } else if (!known.isEmpty()) {
            narrator.say(step("countCleared", known.size()));
        }
    }

    private void supposeTheOpposite() {
        int known = derivation.made().size();
        int mines = minesLeft();
        Place numbers =
                Mark.NUMBER.on(derivation.needs().stream().map(Need::cell).toList());
        narrator.suppose(cell, !mine);
        if (numbers.cells().size() > Explainer.MOST_NUMBERS_TO_TELL || !followSupposition(known, mines)) {
            int count = numbers.cells().size();
            narrator.say(
                    count > Explainer.MOST_NUMBERS_TO_NAME
                            ? step("countNoWay.many", count, mines).showing(numbers)
                            : step("countNoWay", numbers, mines, count));
        }
        narrator.refute(cell, mine);
    }

    /** Tells how the supposition takes too many mines or too few, if adding up shows it. */
    private boolean followSupposition(int known, int mines) {
        if (derivation.suppose(cell, !mine).isPresent()) {
            return false;
        }
        List<Deduction> following = derivation.made().stream().skip(known + 1L).toList();
        int supposed = mines - minesLeft();
        Apart needy = Apart.withMostMines(derivation.needs());
        Apart sparse = Apart.withMostSafeCells(derivation.needs());
        int fewest = supposed + needy.mines();
        int most =
                supposed + sparse.mines() + cellsLeft() - sparse.cells().cells().size();
        if (fewest <= mines && most >= mines || Narrator.thoughts(following).size() > Narrator.MOST_THOUGHTS) {
            return false;
        }
        Apart apart = fewest > mines ? needy : sparse;
        narrator.tell(following);
        tell(apart);
        Step last = fewest > mines ? step("countTooMany", fewest, mines) : step("countTooFew", most, mines);
        narrator.say(last.showing(apart.numbers(), apart.cells()));
        return true;
    }

    private void tell(Apart apart) {
        int count = apart.needs.size();
        if (count > MOST_NUMBERS_ONE_BY_ONE) {
            narrator.say(step("countApart", count, apart.mines()).showing(apart.numbers(), apart.cells()));
            return;
        }
        for (int i = 0; i < count; i++) {
            narrator.tellNeed(apart.needs.get(i), new Apart(apart.needs.subList(0, i)).cells());
        }
    }

    private int minesLeft() {
        return left.size().mines()
                - (int) derivation.made().stream().filter(Deduction::provesMine).count();
    }

    private int cellsLeft() {
        return (int) IntStream.range(0, left.size().cells())
                        .filter(any -> !left.isOpen(any))
                        .count()
                - derivation.made().size();
    }
}
