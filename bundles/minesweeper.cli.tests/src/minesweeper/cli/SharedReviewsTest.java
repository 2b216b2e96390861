package minesweeper.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import minesweeper.coach.Coach;
import minesweeper.coach.Finding;
import minesweeper.coach.Finding.Kind;
import minesweeper.coach.Review;
import minesweeper.coach.habits.Habit;
import minesweeper.coach.time.ClickLog;
import minesweeper.coach.time.Part;
import minesweeper.coach.time.TimeSplit;
import minesweeper.engine.play.Recording;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;
import org.junit.jupiter.api.Test;

/** What the coach says of strong players' real games. */
class SharedReviewsTest {
    private static final Path FILES = Path.of(System.getProperty("minesweeper.shared", "."), "replays", "files");

    private static Recording read(String name) throws FormatException {
        assumeTrue(Files.isDirectory(FILES), "The real replays are not in " + FILES);
        return ((GameFile.Played) GameFiles.read(FILES.resolve(name), GameFiles.DEFAULT_CHARSET))
                .replay()
                .recording();
    }

    private static List<Kind> kindsBetween(String name, long fromMs, long toMs) throws FormatException {
        return Coach.review(read(name), () -> false).findings().stream()
                .filter(finding -> finding.timeMs() >= fromMs && finding.timeMs() <= toMs)
                .map(Finding::kind)
                .toList();
    }

    @Test
    void anUnavoidableCoinTossIsNoFinding() throws FormatException {
        assertEquals(List.of(), kindsBetween("rmv-02.rmv", 8750, 8750));
        assertEquals(List.of(), kindsBetween("mvf-06.mvf", 34_627, 34_627));
    }

    @Test
    void theOpeningIsOneRemark() throws FormatException {
        assertEquals(List.of(Kind.OPENING), kindsBetween("mvf-07.mvf", 0, 1500));
    }

    @Test
    void everyPartIsWithinOnePercentOfTheReferences() throws Exception {
        read("evf-03.evf");
        List<String> rows = Files.readAllLines(FILES.resolve("../../coach/expected.tsv"));
        assertTrue(rows.size() > 20);
        for (String row : rows.subList(1, rows.size())) {
            String[] fields = row.split("\t");
            TimeSplit split = TimeSplit.of(ClickLog.of(read(fields[0]), () -> false));
            double timeMs = Double.parseDouble(fields[1]);
            assertEquals(timeMs, split.timeMs(), row);
            assertEquals(Double.parseDouble(fields[2]), split.beatMs(), 5, row);
            for (Part part : Part.values()) {
                assertEquals(Double.parseDouble(fields[3 + part.ordinal()]), split.ms(part), timeMs / 100, row);
            }
        }
    }

    @Test
    void aGameOfWastedClicksIsToldOfThemFirst() throws FormatException {
        Review review = Coach.review(read("evf-03.evf"), () -> false);
        assertEquals(Habit.EARLY_CHORDS, review.habits().get(0).habit());
        assertEquals(
                review.split().ms(Part.WASTED),
                review.findings().stream()
                        .filter(finding -> finding.kind() == Kind.WASTED_CLICKS)
                        .mapToLong(finding -> finding.price().millis())
                        .sum());
    }

    @Test
    void aReleaseOnePixelOffIsASlip() throws FormatException {
        assertEquals(List.of(Kind.SLIP), kindsBetween("mvf-06.mvf", 4846, 4846));
    }

    @Test
    void aGameWithoutFlagsIsNotToldToChord() throws FormatException {
        assertFalse(kindsBetween("avf-12.avf", 0, Long.MAX_VALUE).contains(Kind.MISSED_CHORD));
    }
}
