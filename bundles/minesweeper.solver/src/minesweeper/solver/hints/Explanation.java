package minesweeper.solver.hints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Step.Need;
import minesweeper.solver.hints.Step.Rule;

/** Puts a proof by numbers alone into sentences. */
final class Explanation {
    private static final Texts TEXTS = Texts.of(Explanation.class);

    /** More sentences than these are summed up, since nobody would read them. */
    private static final int MOST_PREMISES = 2;

    private final Clues numbers;
    private final IntFunction<String> names;
    private final List<String> sentences = new ArrayList<>();

    Explanation(Clues numbers, IntFunction<String> names) {
        this.numbers = numbers;
        this.names = names;
    }

    /** Explains a proof by its steps, if it has any that a player would take. */
    String of(Proof proof, boolean mine, Optional<Step> lastStep) {
        if (lastStep.isPresent()) {
            tellSteps(lastStep.get());
        } else {
            List<Integer> used = Arrays.stream(proof.numbers()).sorted().boxed().toList();
            String cell = names.apply(proof.cell());
            sentences.add(new CitedNumbers(numbers, used, names).sentence(mine ? "supposeSafe" : "supposeMine", cell));
        }
        return Words.sentences(sentences);
    }

    private void tellSteps(Step last) {
        List<Step> steps = last.inOrder();
        List<Step> premises = steps.subList(0, steps.size() - 1);
        Map<List<Object>, List<Step>> alike = new LinkedHashMap<>();
        for (Step step : premises) {
            alike.computeIfAbsent(List.of(step.rule(), step.number(), step.partner()), key -> new ArrayList<>())
                    .add(step);
        }
        if (alike.size() <= MOST_PREMISES) {
            alike.values().forEach(this::tell);
        } else {
            sumUp(premises, last.premises());
        }
        tell(List.of(last));
        Pattern pattern = Patterns.of(numbers, last);
        if (pattern.isNamed()) {
            Step pair = steps.stream().filter(Step::comparesNumbers).findFirst().orElseThrow();
            int shown = numbers.shown(pair.number().cell())
                    * numbers.shown(pair.partner().cell());
            say(shown == (pattern == Pattern.ONE_ONE ? 1 : 2) ? "named" : "namedReduced", pattern.id());
        }
    }

    private void sumUp(List<Step> premises, List<Step> results) {
        List<Integer> used = premises.stream()
                .flatMap(step -> Stream.of(step.number().cell(), step.partner().cell()))
                .distinct()
                .toList();
        CitedNumbers cited = new CitedNumbers(numbers, used, names);
        List<Integer> mines = cells(results.stream().filter(Step::provesMine).toList());
        List<Integer> safe =
                cells(results.stream().filter(step -> !step.provesMine()).toList());
        String key = safe.isEmpty() ? "premisesMines" : mines.isEmpty() ? "premisesSafe" : "premisesBoth";
        sentences.add(
                cited.sentence(key, Words.list(mines, names), mines.size(), Words.list(safe, names), safe.size()));
    }

    /** Tells steps that differ only in their cell. */
    private void tell(List<Step> steps) {
        if (steps.get(0).comparesNumbers()) {
            tellComparison(steps.get(0), cells(steps));
        } else {
            tellOneNumber(steps.get(0), cells(steps));
        }
    }

    private void tellOneNumber(Step step, List<Integer> decided) {
        int shown = numbers.shown(step.number().cell());
        String number = names.apply(step.number().cell());
        if (step.rule() == Rule.FULL) {
            say(
                    step.premises().isEmpty() ? "full" : "fullLeft",
                    shown,
                    number,
                    Words.list(decided, names),
                    decided.size());
        } else {
            String mines = Words.list(cells(step.premises()), names);
            say(shown == 0 ? "zero" : "satisfied", shown, number, Words.list(decided, names), decided.size(), mines);
        }
    }

    private void tellComparison(Step step, List<Integer> decided) {
        Need number = step.number();
        Need partner = step.partner();
        // Letters are handed out in the order asked for, so the number that opens the sentence is asked for first.
        names.apply((step.provesMine() ? number : partner).cell());
        String numberName = names.apply(number.cell());
        String partnerName = names.apply(partner.cell());
        say(
                comparisonKey(step),
                numbers.shown(number.cell()),
                numberName,
                Words.list(decided, names),
                decided.size(),
                numbers.shown(partner.cell()),
                partnerName,
                partner.lacking(),
                number.lacking(),
                partner.lacking() - number.lacking());
    }

    private String comparisonKey(Step step) {
        boolean otherHasMines = hasKnownMines(step.partner());
        if (step.rule() == Rule.SURPLUS && hasKnownMines(step.number())) {
            return otherHasMines ? "surplus.both" : "surplus.first";
        }
        String key = switch (step.rule()) {
            case SUBSET -> "subset";
            case OVERLAP -> "overlap";
            default -> "surplus";
        };
        return otherHasMines ? key + ".other" : key;
    }

    private boolean hasKnownMines(Need need) {
        return need.lacking() < numbers.shown(need.cell());
    }

    private static List<Integer> cells(List<Step> steps) {
        return steps.stream().map(Step::cell).distinct().toList();
    }

    private void say(String key, Object... arguments) {
        sentences.add(TEXTS.get(key, arguments));
    }
}
