package minesweeper.coach.time;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** Cuts a list into runs of neighbours that belong together. */
public final class Runs {
    private Runs() {}

    public static <T> List<List<T>> of(List<T> items, BiPredicate<T, T> joined) {
        List<List<T>> runs = new ArrayList<>();
        for (int from = 0, to = 1; from < items.size(); to++) {
            if (to == items.size() || !joined.test(items.get(to - 1), items.get(to))) {
                runs.add(items.subList(from, to));
                from = to;
            }
        }
        return runs;
    }
}
