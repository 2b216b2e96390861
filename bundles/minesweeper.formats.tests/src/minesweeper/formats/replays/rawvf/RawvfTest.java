package minesweeper.formats.replays.rawvf;

import static minesweeper.formats.Games.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.Games;
import minesweeper.formats.Limits;
import minesweeper.formats.RandomGames;
import minesweeper.formats.files.GameFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RawvfTest {
    private static final String CLEAN = """
            Width: 3
            Height: 2
            Mines: 1
            Marks: On
            Board:
            00*
            000
            Events:
            -0.376 lc 1 1 (8 8)
            0.000 lr 1 1 (8 8)
            1.001 mv 0 2 (-6 24)
            """;

    private static final Recording GAME = new Recording(
            Minefield.of(3, 2, 2),
            Rules.TOURNAMENT.withQuestionMarks(true),
            16,
            List.of(
                    new Input(-376, InputKind.LEFT_DOWN, 8, 8),
                    new Input(0, InputKind.LEFT_UP, 8, 8),
                    new Input(1001, InputKind.MOVE, -6, 24)));

    static Stream<String> edited() {
        return Stream.of(
                CLEAN,
                CLEAN.strip(),
                "\uFEFF" + CLEAN,
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace("\n", " \t\n\n  "),
                CLEAN.replace(" ", "\t"),
                CLEAN.replace(":", " :  "),
                CLEAN.replace('.', ','),
                CLEAN.toUpperCase(Locale.ROOT),
                CLEAN.toLowerCase(Locale.ROOT),
                "My best game\nMarks: On\nSkin: any\nLives: 0\n" + CLEAN.replace("Marks: On\n", ""),
                CLEAN.replace("Marks", "QuestionMarks").replace("Mines: 1\n", ""),
                CLEAN.replace("Events:\n", "").replace(" 1 1 (8 8)", " (8 8) (l)"),
                CLEAN.replace("0.000 lr", "0.00 start\nnumber3 4 2\n0 lr") + "1.001 won\n");
    }

    @ParameterizedTest
    @MethodSource("edited")
    void aFileAsPeopleEditItGivesTheSameGame(String text) throws FormatException {
        assertEquals(GAME, read(text).recording());
    }

    @Test
    void aFileSavedAsTxtIsStillRawvf() throws FormatException {
        assertEquals(
                GAME, Games.read(CLEAN.getBytes(StandardCharsets.UTF_8), "txt").recording());
    }

    @Test
    void aTimeThatStepsBackLowersTheTimesBeforeIt() throws FormatException {
        List<Input> inputs =
                read(CLEAN + "1.2 mv (1 1)\n0.9 mv (2 2)\n").recording().inputs();
        assertEquals(
                List.of(-376L, 0L, 900L, 900L, 900L),
                inputs.stream().map(Input::timeMs).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Width: 3  | Width: three    | Line 1: Width must be a whole number from 1 to 1000, not "three"
            Width: 3  | Level: Marathon | Line 1: Marathon
            Width: 3  | Lawnmower: On   | Line 1: The cheat option Lawnmower
            Height: 2 | Skin: 2         | no "Height:" line
            Height: 2 | Height: 3       | Line 8: The height is given as 3, but the number of rows is 2
            Mines: 1  | Mines: 2        | given as 2, but the board has 1
            Marks: On | Marks: maybe    | Line 4: Marks must be On or Off
            Board:    | Grid:           | "Board:" is missing
            00*       | 0*              | Line 6: The width is given as 3
            ' lr '    | ' lx '          | Line 10: The file is damaged: "lx"
            (-6 24)   | （-6 24）       | Line 11: "1.001 mv 0 2 （-6 24）" is not an event
            (-6 24)   | (-6 2           | Line 11: "1.001 mv 0 2 (-6 2" is not an event
            """)
    void aFaultIsNamedWithItsLine(String good, String bad, String message) {
        assertRefused(message, () -> read(CLEAN.replace(good, bad)));
        assertRefused(message, () -> read(CLEAN.replace(good, bad).replace("\n", "\r\r\n")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void utf16IsReadOnlyWithItsMark(String name) throws FormatException {
        Charset charset = Charset.forName(name);
        assertEquals(
                GAME, Games.read(("\uFEFF" + CLEAN).getBytes(charset), "rawvf").recording());
        assertRefused("not UTF-8 text", () -> Games.read(CLEAN.getBytes(charset), "rawvf"));
    }

    @Test
    void aRowThatDoesNotDecodeIsRefusedAndNotTakenForSafeCells() {
        byte[] file = CLEAN.replace("Mines: 1\n", "").replace("00*", "0＊").getBytes(GameFiles.DEFAULT_CHARSET);
        assertRefused("Line 5: This is not UTF-8 text", () -> Games.read(file, "rawvf"));
    }

    @Test
    void noEventLineOfOursCanBeTakenForWon() throws FormatException {
        for (int seed = 0; seed < 20; seed++) {
            String text = new String(Games.write(RandomGames.of(seed), "rawvf"), StandardCharsets.UTF_8);
            text.substring(text.indexOf("Events:"))
                    .lines()
                    .skip(1)
                    .forEach(line -> assertTrue(line.matches("[-#0-9].*"), line));
        }
    }

    @Test
    void superClickMakesLeftClicksChordAndAReplayedBoardIsPractice() throws FormatException {
        Replay replay = read("SuperClick: on\nMode: UPK\n" + CLEAN);
        assertTrue(replay.recording().rules().leftClickChords());
        assertTrue(replay.practice());
        assertEquals(Dealing.GIVEN, replay.dealing());
    }

    @Test
    void aKeyIsWrittenWithTheClickThatStandsInForIt() throws FormatException {
        Replay game = Games.replay(
                GAME.minefield(),
                Rules.CLASSIC,
                Input.atCell(900, InputKind.MOVE, 0, 0),
                Input.atCell(1000, InputKind.KEY_OPEN, 1, 0),
                Input.of(1500, InputKind.PAUSE));
        String text = new String(Games.write(game, "rawvf"), StandardCharsets.UTF_8);
        assertEquals("""
                Level: Custom
                Width: 3
                Height: 2
                Mines: 1
                Mode: Classic
                Dealing: safe
                Time: 0.500
                BBBV: 2
                Marks: On
                WinByFlags: On
                TakeBack: On
                Board:
                00*
                000
                Events:
                -0.100 mv 1 1 (8 8)
                #workbench 0.000 open 2 1 (24 8) 2
                0.000 lc 2 1 (24 8)
                0.000 lr 2 1 (24 8)
                #workbench 0.500 pause 1
                0.500 mv 2 1 (24 8)
                """, text.substring(text.indexOf("Level")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"GB18030", "UTF-8", "windows-1252", "Shift_JIS", "UTF-16", "ISO-2022-CN"})
    void aNameSurvivesWhateverCharsetItWasWrittenWith(String charset) throws FormatException {
        for (String name : List.of("Zoë", "张三", "山田")) {
            GameFile game = new GameFile.Played(new Replay(GAME, Dealing.SAFE, name, null, false));
            assertEquals(
                    name,
                    Games.read(GameFiles.encode(game, "rawvf", Charset.forName(charset)), "rawvf")
                            .player());
        }
    }

    @Test
    void moreEventsThanTheLimitAreRefused() {
        assertRefused("limit of 2000000 events", () -> read(CLEAN + "2 mt\n".repeat(Limits.MAX_EVENTS)));
    }

    private static Replay read(String text) throws FormatException {
        return Games.read(text.getBytes(StandardCharsets.UTF_8), "rawvf");
    }
}
