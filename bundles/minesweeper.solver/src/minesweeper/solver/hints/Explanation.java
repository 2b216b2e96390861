package minesweeper.solver.hints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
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
            say(mine ? "supposeSafe" : "supposeMine", names.apply(proof.cell()), Words.numbers(numbers, used, names));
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
        String provers = Words.numbers(numbers, used, names);
        List<String> claims = new ArrayList<>();
        for (boolean mine : List.of(true, false)) {
            List<Step> ofKind =
                    results.stream().filter(step -> step.provesMine() == mine).toList();
            if (!ofKind.isEmpty()) {
                claims.add(claim(ofKind));
            }
        }
        say("premises", provers, Words.list(claims));
    }

    /** Tells steps that differ only in their cell. */
    private void tell(List<Step> steps) {
        Step step = steps.get(0);
        int shown = numbers.shown(step.number().cell());
        // Names are handed out in the order asked for, which should be that of the sentence.
        String first = names.apply((step.provesMine() ? step.number() : step.partner()).cell());
        String number = step.comparesNumbers() ? names.apply(step.number().cell()) : first;
        if (step.comparesNumbers()) {
            say(
                    step.rule().name().toLowerCase(Locale.ROOT),
                    need(step.number()),
                    need(step.partner()),
                    number,
                    names.apply(step.partner().cell()),
                    claim(steps),
                    Words.mines(step.partner().lacking() - step.number().lacking()));
        } else if (step.rule() == Rule.FULL) {
            String key = step.premises().isEmpty() ? "full" : "fullLeft";
            say(shown == 1 ? key + "One" : key, shown, number, claim(steps));
        } else if (shown == 0) {
            say("zero", number, claim(steps));
        } else {
            say(shown == 1 ? "satisfiedOne" : "satisfied", shown, number, nameCells(step.premises()), claim(steps));
        }
    }

    private String need(Need need) {
        int shown = numbers.shown(need.cell());
        String key = shown == need.lacking() ? "needs" : "stillNeeds";
        return TEXTS.get(key, shown, names.apply(need.cell()), Words.mines(need.lacking()));
    }

    private String claim(List<Step> steps) {
        boolean one = steps.stream().map(Step::cell).distinct().count() == 1;
        String key = steps.get(0).provesMine() ? "mine" : "safe";
        return TEXTS.get(one ? key + "One" : key + "Many", nameCells(steps));
    }

    private String nameCells(List<Step> steps) {
        return Words.list(
                steps.stream().map(Step::cell).distinct().map(names::apply).toList());
    }

    private void say(String key, Object... arguments) {
        String sentence = TEXTS.get(key, arguments);
        // Phrases start in lower case, since most of them also stand inside sentences.
        sentences.add(Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1));
    }
}
