package minesweeper.ui.coach.page;

import java.util.List;
import java.util.stream.Stream;
import minesweeper.coach.time.Part;
import minesweeper.coach.time.TimeSplit;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Words;
import minesweeper.ui.coach.charts.PartBars;
import minesweeper.ui.coach.charts.Seconds;

/** The bars of a time's six parts, and the table that is their key. */
public final class SplitRows {
    private static final Texts TEXTS = Texts.of(SplitRows.class);

    private SplitRows() {}

    public static void one(Rows rows, PartBars.Bar bar) {
        new PartBars(rows.body(), List.of(bar));
        FigureTable table = new FigureTable(rows.body(), List.of(""));
        Stream.of(Part.values())
                .forEach(part -> table.add(part, List.of(Seconds.of(bar.split().ms(part)))));
        table.add(TEXTS.get("beat"), TEXTS.get("beatMeaning"), List.of(beat(bar.split())));
    }

    /** Has a column for each split, and then one for how much longer the first takes than the last. */
    public static FigureTable table(Rows rows, List<TimeSplit> splits, List<String> headings) {
        FigureTable table = new FigureTable(rows.body(), headings);
        TimeSplit last = splits.get(splits.size() - 1);
        for (Part part : Part.values()) {
            String more = Seconds.signed(Words.between(splits.get(0).ms(part), last.ms(part)));
            table.add(
                    part,
                    Stream.concat(splits.stream().map(split -> Seconds.of(split.ms(part))), Stream.of(more))
                            .toList());
        }
        table.add(
                TEXTS.get("beat"),
                TEXTS.get("beatMeaning"),
                Stream.concat(splits.stream().map(SplitRows::beat), Stream.of(""))
                        .toList());
        return table;
    }

    private static String beat(TimeSplit split) {
        return TEXTS.get("milliseconds", Math.round(split.beatMs()));
    }
}
