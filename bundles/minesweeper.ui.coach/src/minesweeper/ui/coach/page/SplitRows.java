package minesweeper.ui.coach.page;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import minesweeper.coach.time.Part;
import minesweeper.engine.text.Texts;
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
        table.add(TEXTS.get("beat"), TEXTS.get("beatMeaning"), List.of(beat(bar)));
    }

    /** Takes the headings of the two columns and of their difference. */
    public static FigureTable two(
            Rows rows,
            PartBars.Bar one,
            PartBars.Bar other,
            List<String> headings,
            ToDoubleFunction<Part> differenceMs) {
        new PartBars(rows.body(), List.of(one, other));
        FigureTable table = new FigureTable(rows.body(), headings);
        for (Part part : Part.values()) {
            table.add(
                    part,
                    List.of(
                            Seconds.of(one.split().ms(part)),
                            Seconds.of(other.split().ms(part)),
                            Seconds.signed(differenceMs.applyAsDouble(part))));
        }
        table.add(TEXTS.get("beat"), TEXTS.get("beatMeaning"), List.of(beat(one), beat(other), ""));
        return table;
    }

    private static String beat(PartBars.Bar bar) {
        return TEXTS.get("milliseconds", Math.round(bar.split().beatMs()));
    }
}
