package minesweeper.ui.records.charts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import minesweeper.engine.stats.Measure;
import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;
import minesweeper.store.games.StoredGame;
import minesweeper.store.games.Totals;
import minesweeper.store.records.Best;
import minesweeper.store.records.RoundTime;
import minesweeper.store.records.TimeSum;
import minesweeper.ui.records.RecordWords;

/** One line of a level's records, and the game that holds it if one does. */
record RecordRow(String title, String value, String note, OptionalLong game) {
    private static final Texts TEXTS = Texts.of(RecordRow.class);

    private RecordRow(String title, String value, String note) {
        this(title, value, note, OptionalLong.empty());
    }

    /** Returns the records that the level's wins and totals bear out, and leaves out the others. */
    static List<RecordRow> of(Totals level, List<Totals> all, List<StoredGame> wins) {
        List<RecordRow> rows = new ArrayList<>();
        List<StoredGame> noFlags =
                wins.stream().filter(win -> !win.stats().usedFlags()).toList();
        best(TEXTS.get("recordTime"), wins, Measure.TIME_MS).ifPresent(rows::add);
        best(TEXTS.get("recordNoFlags"), noFlags, Measure.TIME_MS).ifPresent(rows::add);
        best(TEXTS.get("recordSpeed"), wins, Measure.BBBV_PER_SECOND).ifPresent(rows::add);
        best(TEXTS.get("recordEfficiency"), wins, Measure.EFFICIENCY).ifPresent(rows::add);
        int played = level.played().games();
        if (level.played().wins() > 0) {
            rows.add(new RecordRow(
                    TEXTS.get("recordMostWins", Totals.RUN),
                    RecordWords.count(level.mostWinsInHundred()),
                    played < Totals.RUN ? TEXTS.get("recordSoFar", played) : ""));
            rows.add(new RecordRow(TEXTS.get("recordStreak"), RecordWords.count(level.longestStreak()), ""));
        }
        for (TimeSum sum : TimeSum.including(level.level(), all)) {
            rows.add(new RecordRow(
                    TEXTS.get(
                            "recordSum", sum.beginner().width(), sum.beginner().height()),
                    Numerals.seconds(sum.totalMs()),
                    LongStream.of(sum.beginnerMs(), sum.intermediateMs(), sum.expertMs())
                            .mapToObj(Numerals::seconds)
                            .collect(Collectors.joining(" + "))));
        }
        for (RoundTime round : RoundTime.of(wins)) {
            rows.add(new RecordRow(
                    TEXTS.get("recordUnder", round.seconds()),
                    RecordWords.count(round.wins()),
                    TEXTS.get("recordOf", wins.size())));
        }
        return rows;
    }

    private static Optional<RecordRow> best(String title, List<StoredGame> wins, Measure measure) {
        return Best.of(wins, measure)
                .map(win -> new RecordRow(
                        title,
                        measure.format(win.stats(), ""),
                        RecordWords.day(win.date()),
                        OptionalLong.of(win.id())));
    }
}
