package minesweeper.formats;

import static minesweeper.formats.Games.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import minesweeper.engine.play.Clicks;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.engine.play.Status;
import minesweeper.engine.stats.GameStats;
import minesweeper.formats.Fixtures.Fixture;
import minesweeper.formats.files.GameFiles;
import minesweeper.formats.parsing.ByteCursor;
import minesweeper.formats.replays.mvf.MvfShuffle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ReadersTest {
    private static final String FIXTURES = "minesweeper.formats.Fixtures#all";

    @ParameterizedTest
    @MethodSource(FIXTURES)
    void everyVariantGivesTheSameGame(Fixture fixture) throws FormatException {
        Replay replay = Games.read(fixture.bytes(), fixture.extension());
        GameStats stats = Games.stats(replay);
        assertEquals(Fixtures.MINES, replay.recording().minefield());
        assertEquals(Rules.TOURNAMENT, replay.recording().rules());
        assertEquals(Status.CLEARED, stats.status());
        assertEquals(2340, stats.timeMs());
        assertEquals(new Clicks(3, 1, 2, 6), stats.clicks());
        assertEquals(fixture.variant().equals("Clone 0.75") ? "" : Fixtures.PLAYER, replay.player());
    }

    @ParameterizedTest
    @MethodSource(FIXTURES)
    void aFileCutInItsHeaderOrEventsIsRefused(Fixture fixture) {
        // The oldest files have no lengths, so a cut in their tail of 125 bytes cannot be told.
        int safeEnd = fixture.variant().matches("Clone 0\\.\\d+") ? 130 : 12;
        for (int length = 0; length < fixture.bytes().length - safeEnd; length++) {
            byte[] cut = Arrays.copyOf(fixture.bytes(), length);
            assertThrows(FormatException.class, () -> Games.decode(cut, fixture.extension()), length + " bytes");
        }
    }

    @Test
    void theDateIsWhenTheGameEnded() throws FormatException {
        Instant utc = Instant.parse("2021-06-04T12:39:04Z");
        Instant local = LocalDateTime.parse("2021-06-04T12:39:04")
                .atZone(ZoneId.systemDefault())
                .toInstant();
        assertEquals(local, Games.read(Fixtures.avf(52, ""), "avf").date());
        assertEquals(local, Games.read(Fixtures.mvf('7', 1, 1), "mvf").date());
        assertEquals(utc, Games.read(Fixtures.rmv(2, true, 0), "rmv").date());
        assertEquals(utc, Games.read(Fixtures.evf(3, 0), "evf").date());
        assertEquals(utc, Games.read(Fixtures.evf(4, 0), "evf").date());
        assertNull(Games.read(Fixtures.avf(46, ""), "avf").date());
    }

    @ParameterizedTest
    @CsvSource({
        "0, safe, false",
        "1, given, true",
        "2, given, true",
        "3, safe, false",
        "4, opening, false",
        "5, no-guess, false",
        "8, safe;guesses=fair, false",
        "10, safe;guesses=lucky, false"
    })
    void theModeTellsTheDealingAndWhatIsPractice(int mode, String dealing, boolean practice) throws FormatException {
        for (Replay replay :
                List.of(Games.read(Fixtures.evf(4, mode), "evf"), Games.read(Fixtures.rmv(2, true, mode), "rmv"))) {
            assertEquals(Dealing.decode(dealing), replay.dealing());
            assertEquals(practice, replay.practice());
        }
    }

    @Test
    void clonesReplayedAndCheatGamesArePractice() throws FormatException {
        assertFalse(Games.read(Fixtures.mvf('5', 2, 1), "mvf").practice());
        assertTrue(Games.read(Fixtures.mvf('5', 3, 1), "mvf").practice());
        assertTrue(Games.read(Fixtures.mvf('6', 4, 1), "mvf").practice());
        assertTrue(Games.read(Fixtures.mvf('8', 1, 1), "mvf").practice());
    }

    @Test
    void modesWithOtherRulesAreRefused() {
        assertRefused("Game mode 11", () -> Games.read(Fixtures.evf(4, 11), "evf"));
        assertRefused("Game mode 65535", () -> Games.read(Fixtures.evf(2, 65535), "evf"));
        assertRefused("Game mode 13", () -> Games.read(Fixtures.rmv(2, true, 13), "rmv"));
    }

    @Test
    void freeSweeperAddsMilliseconds() throws FormatException {
        assertEquals(
                303,
                Games.read(Fixtures.avf(0, ""), "avf")
                        .recording()
                        .inputs()
                        .get(2)
                        .timeMs());
    }

    @Test
    void aShortMoveIsRelativeToTheEventBeforeIt() throws FormatException {
        List<Input> inputs =
                Games.read(Fixtures.rmv(2, true, 0), "rmv").recording().inputs();
        assertEquals(new Input(310, InputKind.MOVE, 16, 15), inputs.get(3));
    }

    @Test
    void clonesKeyGivesTheKnownOrderOfBits() throws FormatException {
        assertEquals("0340782620344987807234366450751578936573", MvfShuffle.digits(56766, 5));
        assertTrue(MvfShuffle.digits(2241, 6).matches("(\\d{8})*10000000(\\d{8})*"));
        long plain = new MvfShuffle(56766, 5).read(new ByteCursor(new byte[] {0x04, 0x32, 0x28, 0x4A, 0x0C}));
        assertEquals(4 | 38 << 3 | 234 << 12, plain & (1L << 38) - 1);
    }

    @Test
    void theCharsetAppliesOnlyWhereTheFileDeclaresNone() throws FormatException {
        assertEquals("ÕÅÈý", playerInLatin1(Fixtures.rmv(1, false, 0)));
        assertEquals(Fixtures.PLAYER, playerInLatin1(Fixtures.rmv(1, true, 0)));
    }

    private static String playerInLatin1(byte[] bytes) throws FormatException {
        GameFile file = GameFiles.decode(bytes, Path.of("game.rmv"), NameCharsets.explicit(StandardCharsets.ISO_8859_1))
                .entries()
                .get(0);
        return ((GameFile.Played) file).replay().player();
    }

    @Test
    void anRmvIsKnownUnderAnyName() throws FormatException {
        assertEquals(
                Fixtures.MINES,
                Games.read(Fixtures.rmv(1, false, 0), "avf").recording().minefield());
    }

    @Test
    void aDamagedFieldIsNamed() {
        byte[] evf = Fixtures.evf(3, 0);
        assertRefused("unknown version of EVF (5)", () -> Games.read(with(evf, 0, 5), "evf"));
        assertRefused("height must be", () -> Games.read(with(evf, 3, 0), "evf"));
        assertRefused("given as 3, but the board has 2", () -> Games.read(with(evf, 6, 3), "evf"));
        assertRefused("cell size is 0", () -> Games.read(with(evf, 7, 0), "evf"));
        assertRefused("\"13\" is not a known event", () -> Games.read(with(evf, evf.length - 41, 13), "evf"));
        assertRefused("off the board", () -> Games.decode(new byte[] {2, 2, 0, 1, 2, 0}, "mbf"));
        assertRefused("listed twice", () -> Games.decode(new byte[] {2, 2, 0, 2, 1, 0, 1, 0}, "mbf"));
        assertRefused("2 more bytes", () -> Games.decode(new byte[] {2, 2, 0, 1, 1, 0, 1, 1}, "abf"));
        assertRefused("encrypts", () -> Games.decode(evf, "mvr"));
        assertRefused("Try a file that ends in", () -> Games.decode(evf, "png"));
    }

    private static byte[] with(byte[] bytes, int offset, int value) {
        byte[] changed = bytes.clone();
        changed[offset] = (byte) value;
        return changed;
    }
}
