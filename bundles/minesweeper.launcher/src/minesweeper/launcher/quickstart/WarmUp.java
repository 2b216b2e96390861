package minesweeper.launcher.quickstart;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.StringConcatException;
import java.lang.invoke.StringConcatFactory;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Uses the parts of Java that are slow the first time, before the workbench's thread comes to them. */
final class WarmUp {
    private static final int MOST_STRINGS_JOINED = 5;

    private WarmUp() {}

    static void run() {
        joinStrings();
        Collator.getInstance();
        Calendar.getInstance();
        records();
    }

    /** Java generates code for each shape of + on strings in Eclipse's classes, and then shares it. */
    private static void joinStrings() {
        join(List.of(String.class, int.class));
        List<Class<?>> strings = new ArrayList<>();
        while (strings.size() < MOST_STRINGS_JOINED) {
            strings.add(String.class);
            join(strings);
        }
    }

    private static void join(List<Class<?>> parts) {
        try {
            // In a recipe, the character 1 stands for a part.
            String recipe = " \1".repeat(parts.size()) + " ";
            StringConcatFactory.makeConcatWithConstants(
                    MethodHandles.lookup(), "join", MethodType.methodType(String.class, parts), recipe);
        } catch (StringConcatException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** It does the same for a record's methods. */
    private static void records() {
        record Sample(String name, int count, boolean on, long time, List<String> more) {}
        Set<Sample> samples = new HashSet<>();
        for (int i = 0; i < 2; i++) {
            samples.add(new Sample("", 0, false, 0, List.of()));
        }
    }
}
