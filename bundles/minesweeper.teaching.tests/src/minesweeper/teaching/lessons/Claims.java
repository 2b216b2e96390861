package minesweeper.teaching.lessons;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import minesweeper.engine.Position;
import minesweeper.solver.Odds;
import minesweeper.solver.hints.Explanation;
import minesweeper.solver.hints.Mark;
import minesweeper.solver.hints.Place;
import minesweeper.solver.hints.Step;

/**
 * Reads an explanation as a sceptical player would. Each sentence must be true of the board and follow from the steps
 * before it, and whatever is drawn as certain must be so by the exact solver.
 */
final class Claims {
    /** Some cells hold this many mines, or at least or at most this many, as the sentence had it. */
    private record Bound(List<Integer> cells, int mines) {}

    private final FlaggedPosition board;
    private final Odds.Exact odds;
    private final Map<Integer, Mark> known = new HashMap<>();
    private final List<Bound> needs = new ArrayList<>();
    private Bound shared = new Bound(List.of(), 0);
    private Step step;
    private int minesLeft;
    private boolean failed;

    private Claims(Position position, Step first) {
        board = new FlaggedPosition(position);
        odds = board.odds();
        step = first;
    }

    static void check(Position position, Explanation explanation) {
        Claims claims = new Claims(position, explanation.steps().get(0));
        for (int i = 0; i < explanation.steps().size(); i++) {
            try {
                claims.step = explanation.steps().get(i);
                checkLetters(explanation, i);
                claims.checkSentence();
                claims.learnFromMarks();
            } catch (AssertionError e) {
                throw new AssertionError("Step " + (i + 1) + " of " + explanation.text(position.size()), e);
            }
        }
    }

    static String keyOf(Step step) {
        return ((Step.Keyed) step.sentence()).key().replace(".if", "").replace(".counts", "");
    }

    private static void checkLetters(Explanation explanation, int index) {
        String sentence = explanation.sentence(index);
        Set<String> drawn = Set.copyOf(explanation.letters(index).values());
        assertTrue(drawn.size() <= 3, sentence);
        assertEquals(explanation.steps().get(index).named().size(), drawn.size(), sentence);
        drawn.forEach(letter -> assertTrue(sentence.matches(".*(?<![A-Za-z])" + letter + "(?![A-Za-z]).*"), sentence));
        assertFalse(sentence.contains("{") || sentence.matches(".*([.!?] |。).+"), sentence);
        assertTrue(sentence.length() <= 120, sentence);
    }

    private void checkSentence() {
        switch (keyOf(step)) {
            case "zero" -> assertTrue(lacking() == 0 && around().containsAll(cells(2)));
            case "full", "fullLeft" -> {
                List<Integer> room =
                        around().stream().filter(cell -> !isSafe(cell)).toList();
                assertEquals(figure(0), keyOf(step).equals("full") ? around().size() : room.size());
                assertTrue(room.containsAll(cells(2)));
            }
            case "satisfied" -> {
                assertEquals(figure(0), mines(2));
                assertTrue(around().containsAll(cells(3)) && Collections.disjoint(cells(2), cells(3)));
            }
            case "needs", "needsMore" -> checkNeed(keyOf(step).equals("needs") ? 0 : mines(4));
            case "allows", "allowsMore" -> {
                assertEquals(figure(0) - (keyOf(step).equals("allows") ? 0 : mines(4)), figure(3));
                assertTrue(around().containsAll(cells(2)) && need().cells.containsAll(cells(2)));
                shared = new Bound(cells(2), figure(3));
            }
            case "atLeast" -> {
                assertEquals(cells(0), without(need().cells, cells(2)));
                assertEquals(List.of(cells(0).size(), need().mines - figure(1)), List.of(figure(1), figure(3)));
                shared = new Bound(cells(2), figure(3));
            }
            case "shares", "sharesMore" -> {
                assertEquals(new Bound(cells(2), figure(0) - (keyOf(step).equals("shares") ? 0 : mines(3))), shared);
                assertTrue(around().containsAll(cells(2)));
            }
            case "restSafe" -> assertTrue(without(around(), shared.cells).containsAll(cells(2)));
            case "restMines" -> {
                List<Integer> rest = without(need().cells, shared.cells);
                assertEquals(List.of(rest.size(), rest.size()), List.of(figure(4), need().mines - shared.mines));
                assertTrue(rest.containsAll(cells(2)));
            }
            case "tooMany" -> fail(lacking() < 0);
            case "tooFew" ->
                fail(lacking() > undecided().size()
                        || need().mines
                                > shared.mines
                                        + without(need().cells, shared.cells).size());
            case "noWay", "noWay.many", "countNoWay", "countNoWay.many" -> fail(true);
            case "refutedMine", "refutedSafe" -> {
                assertTrue(failed);
                known.values().removeIf(mark -> mark == Mark.IF_MINE || mark == Mark.IF_SAFE);
            }
            case "doubt", "doubtMore" -> {
                assertEquals(List.of(lacking(), undecided().size()), List.of(figure(2), figure(3)));
                assertTrue(undecided().stream().noneMatch(cell -> odds.isMine(cell) || odds.isSafe(cell)));
            }
            case "named" -> assertEquals(step.arguments().get(0), reading(List.of()), "as shown");
            case "namedReduced" -> {
                assertEquals(step.arguments().get(0), reading(cells(2)));
                assertEquals(step.arguments().get(1), row(List.of()));
            }
            default -> checkCount();
        }
    }

    private void checkNeed(int found) {
        List<Integer> cells =
                step.marked(Mark.CELLS).stream().filter(around()::contains).toList();
        assertEquals(List.of(figure(0) - found, cells.size()), List.of(figure(2), figure(3)));
        assertEquals(
                found,
                without(around(), cells).stream().filter(cell -> !isSafe(cell)).count());
        shared = new Bound(cells, figure(2));
        needs.add(shared);
    }

    private void checkCount() {
        switch (keyOf(step)) {
            case "counter" -> {
                minesLeft = figure(0);
                assertEquals(board.minesLeft(), minesLeft);
            }
            case "counterInDoubt" -> {
                minesLeft = figure(1);
                assertEquals(board.minesLeft(), figure(0));
            }
            case "countPlaced" -> {
                minesLeft -= step.marked(Mark.MINE).size();
                assertEquals(List.of(step.marked(Mark.MINE).size(), minesLeft), List.of(figure(0), figure(1)));
            }
            case "countApart" -> assertEquals(figure(1), neededApart());
            case "countSafe" -> assertEquals(minesLeft, neededApart());
            case "countMine" ->
                assertEquals(List.of(figure(1), figure(1)), List.of(minesLeft - neededApart(), elsewhere()));
            case "countTooMany" ->
                fail(figure(1) == minesLeft && figure(0) > minesLeft && figure(0) == supposed() + neededApart());
            case "countTooFew" ->
                fail(figure(1) == minesLeft
                        && figure(0) < minesLeft
                        && figure(0) == supposed() + neededApart() + elsewhere());
            default -> {}
        }
    }

    private void learnFromMarks() {
        step.marks().forEach((cell, mark) -> {
            assertTrue(mark != Mark.MINE || odds.isMine(cell), "not a certain mine");
            assertTrue(
                    mark != Mark.SAFE || odds.isSafe(cell) || board.position().isOpen(cell), "not certainly safe");
            assertTrue(mark != Mark.NUMBER || board.position().isOpen(cell), "not a number");
            if (List.of(Mark.MINE, Mark.SAFE, Mark.IF_MINE, Mark.IF_SAFE).contains(mark)) {
                known.put(cell, mark);
            }
        });
        // A new line of thought starts from a bare board.
        known.keySet().retainAll(step.marks().keySet());
    }

    private void fail(boolean rightly) {
        assertTrue(rightly);
        failed = true;
    }

    /** Returns what the framed numbers still need, having checked that they share no cell. */
    private int neededApart() {
        List<Integer> all = new ArrayList<>();
        int mines = 0;
        for (int number : step.marked(Mark.NUMBER)) {
            all.addAll(undecided(number));
            mines += lacking(number);
        }
        assertEquals(step.marked(Mark.CELLS), all.stream().sorted().toList());
        return mines;
    }

    private int elsewhere() {
        return (int) board.cells()
                .filter(cell -> !board.position().isOpen(cell) && !isMine(cell) && !isSafe(cell))
                .filter(cell -> step.marks().get(cell) != Mark.CELLS)
                .count();
    }

    private int supposed() {
        return step.marked(Mark.IF_MINE).size();
    }

    /** A 1-2 may be met from either end. */
    private String reading(List<Integer> subtracted) {
        return row(subtracted).replaceAll("^2-1$", "1-2");
    }

    private String row(List<Integer> subtracted) {
        return step.marked(Mark.NUMBER).stream()
                .map(number -> ""
                        + (board.position().value(number)
                                - board.around(number)
                                        .filter(subtracted::contains)
                                        .count()))
                .collect(Collectors.joining("-"));
    }

    private int mines(int slot) {
        assertTrue(around().containsAll(cells(slot)) && cells(slot).stream().allMatch(this::isMine), "not known mines");
        return cells(slot).size();
    }

    private boolean isMine(int cell) {
        return known.get(cell) == Mark.MINE
                || known.get(cell) == Mark.IF_MINE
                || !known.containsKey(cell) && board.position().isFlagged(cell) && odds.isMine(cell);
    }

    private boolean isSafe(int cell) {
        return known.get(cell) == Mark.SAFE || known.get(cell) == Mark.IF_SAFE;
    }

    /** Returns the number that opens the sentence, having checked what it is said to show. */
    private int number() {
        int number = cells(1).get(0);
        assertEquals(board.position().value(number), figure(0));
        return number;
    }

    private List<Integer> around() {
        return around(number());
    }

    private List<Integer> around(int number) {
        return board.around(number)
                .filter(cell -> !board.position().isOpen(cell))
                .sorted()
                .boxed()
                .toList();
    }

    private List<Integer> undecided() {
        return undecided(number());
    }

    private List<Integer> undecided(int number) {
        return around(number).stream()
                .filter(cell -> !isMine(cell) && !isSafe(cell))
                .toList();
    }

    private int lacking() {
        return lacking(number());
    }

    private int lacking(int number) {
        return board.position().value(number)
                - (int) around(number).stream().filter(this::isMine).count();
    }

    private Bound need() {
        return needs.get(needs.size() - 1);
    }

    private List<Integer> cells(int slot) {
        return ((Place) step.arguments().get(slot)).cells();
    }

    private int figure(int slot) {
        return ((Number) step.arguments().get(slot)).intValue();
    }

    private static List<Integer> without(List<Integer> cells, List<Integer> others) {
        return cells.stream().filter(cell -> !others.contains(cell)).toList();
    }
}
