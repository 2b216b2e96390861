package minesweeper.launcher.quickstart;

import java.text.Collator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Uses the parts of Java that are slow the first time, before the workbench's thread comes to them. */
final class WarmUp {
    private WarmUp() {}

    static void run() {
        joinStrings("", 0, 0);
        Collator.getInstance();
        records();
    }

    /** Java generates code for each shape of joining, and then shares it. */
    private static List<String> joinStrings(String text, int count, long time) {
        return List.of(
                text + count,
                text + "." + time,
                "(" + text + "=" + text + ")",
                text + '/' + text + '/' + text,
                text + " " + count + " " + text + " " + text,
                count + "x" + count + "/" + count);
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
