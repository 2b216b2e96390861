package minesweeper.solver.hints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.solver.hints.Deduction.Need;

/**
 * The numbers that make a pattern with a name.
 *
 * @param subtracted the known mines without which the numbers read as the name does
 */
record NamedRow(Pattern pattern, List<Integer> numbers, List<Integer> subtracted) {
    /** Returns the row that a deduction rests on, if it has a name. */
    static Optional<NamedRow> of(Clues shown, Deduction last) {
        Pattern pattern = Patterns.of(shown, last);
        if (!pattern.isNamed()) {
            return Optional.empty();
        }
        List<Deduction> all = last.inOrder();
        Deduction pair =
                all.stream().filter(Deduction::comparesNumbers).findFirst().orElseThrow();
        IntPredicate plain = cell -> Patterns.isPlainMine(shown, cell);
        IntPredicate known = plain.or(cell -> isKnownMine(shown, pair, pair.number(), cell))
                .or(cell -> isKnownMine(shown, pair, pair.partner(), cell));
        int first = pair.number().cell();
        int second = pair.partner().cell();
        return Stream.of(plain, known)
                .flatMap(isMine -> Stream.of(
                        read(shown, pattern, first, second, isMine), read(shown, pattern, second, first, isMine)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    Step step(Clues shown) {
        String reads = numbers.stream()
                .sorted()
                .map(number -> String.valueOf(shown.shown(number)))
                .collect(Collectors.joining("-"));
        Step step = subtracted.isEmpty()
                ? Narrator.step("named", pattern.id())
                : Narrator.step("namedReduced", pattern.id(), reads, Mark.MINE.on(subtracted), subtracted.size());
        return step.showing(Mark.NUMBER.on(numbers));
    }

    private static boolean isKnownMine(Clues shown, Deduction pair, Need need, int cell) {
        return shown.size().isNear(need.cell(), cell)
                && !need.undecided().contains(cell)
                && pair.premises().stream().noneMatch(premise -> premise.cell() == cell && !premise.provesMine());
    }

    private static Optional<NamedRow> read(Clues shown, Pattern pattern, int first, int second, IntPredicate isMine) {
        BoardSize size = shown.size();
        List<Integer> numbers = new ArrayList<>();
        List<Integer> subtracted = new ArrayList<>();
        for (String digit : pattern.id().split("-")) {
            int x = size.x(first) + numbers.size() * (size.x(second) - size.x(first));
            int y = size.y(first) + numbers.size() * (size.y(second) - size.y(first));
            if (!size.contains(x, y) || !shown.isOpen(size.cell(x, y))) {
                return Optional.empty();
            }
            int number = size.cell(x, y);
            List<Integer> mines = Arrays.stream(shown.coveredAround(number))
                    .filter(isMine)
                    .boxed()
                    .toList();
            if (shown.shown(number) - mines.size() != Integer.parseInt(digit)) {
                return Optional.empty();
            }
            numbers.add(number);
            subtracted.addAll(mines);
        }
        return Optional.of(
                new NamedRow(pattern, numbers, subtracted.stream().distinct().toList()));
    }
}
