package minesweeper.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import minesweeper.coach.Coach;
import minesweeper.coach.Finding;
import minesweeper.coach.Finding.Kind;
import minesweeper.coach.Review;
import minesweeper.engine.play.Clicks;
import minesweeper.engine.play.Game;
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
    void wastedClicksAreTheEnginesAndNoUsefulClickLiesAmongThem() throws FormatException {
        Recording recording = read("mvf-03.mvf");
        Review review = Coach.review(recording, () -> false);
        assertTrue(review.summary().contains("Of 212 clicks, 66 were wasted."), review.summary());
        List<Finding> runs = review.findings().stream()
                .filter(finding -> finding.kind() == Kind.WASTED_CLICKS)
                .toList();
        assertEquals(3, runs.size());
        for (Finding run : runs) {
            Game game = recording.play(run.inputIndex());
            Clicks before = game.clicks();
            int clicks = Integer.parseInt(run.text().split(" ")[0]);
            for (int i = run.inputIndex(); game.clicks().total() < before.total() + clicks; i++) {
                game.apply(recording.inputs().get(i));
            }
            assertEquals(before.effective(), game.clicks().effective(), run.text());
        }
    }
}
