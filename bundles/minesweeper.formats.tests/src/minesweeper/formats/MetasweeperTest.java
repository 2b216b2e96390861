package minesweeper.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Rules;
import minesweeper.engine.play.Status;
import minesweeper.formats.files.GameFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MetasweeperTest {
    private static final String METASWEEPER = "元3.2.1";
    private static final int WON = 0x80;
    private static final int FAIR = 0x20;
    private static final int STRICT_NO_GUESS = 6;
    private static final int STRICT = 7;
    private static final int LUCKY = 10;

    /** Beginner. The first click shows only a 1, whose mine at 1,0 could as well be at 0,1 or 1,1. */
    private static final int[] DEALT = {1, 29, 56, 74, 8, 17, 26, 35, 44, 53};

    private static final List<Input> START = click(0);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4})
    void aWinThatMetasweeperDoesNotCallFairIsPractice(int version) throws FormatException {
        assertEquals(Set.of(PracticeReason.UNFAIR), reasons(version, METASWEEPER, WON));
        assertEquals(Set.of(), reasons(version, METASWEEPER, WON | FAIR));
        assertEquals(Set.of(), reasons(version, "Arbiter", WON));
        assertEquals(Set.of(), reasons(version, "Minesweeper Workbench 1.1.0", WON));
    }

    @ParameterizedTest
    @CsvSource({"0,6,11", "1,7,11", "2,6,10", "3,7,10", "4,6,11", "4,7,11", "4,7,10"})
    void aPunishedGuessIsALossOnTheLevelThatWasPlayed(int version, int mode, int header) throws FormatException {
        List<Input> inputs = join(START, click(80));
        assertLostAsSeen(read(version, METASWEEPER, FAIR, mode, header, plus(DEALT, 80), inputs), DEALT, START);
    }

    @Test
    void aPunishedGuessBesideNumbersLeavesThemAsTheyWereSeen() throws FormatException {
        Recording game = read(4, METASWEEPER, FAIR, STRICT, 11, plus(DEALT, 10), join(START, click(10)));
        assertLostAsSeen(game, DEALT, START);
    }

    @Test
    void aPunishedChordIsALoss() throws FormatException {
        List<Input> before = join(START, press(InputKind.RIGHT_DOWN, InputKind.RIGHT_UP, 1));
        List<Input> inputs = join(before, press(InputKind.MIDDLE_DOWN, InputKind.MIDDLE_UP, 0));
        assertLostAsSeen(read(4, METASWEEPER, FAIR, STRICT, 12, plus(plus(DEALT, 9), 10), inputs), DEALT, before);
    }

    @Test
    void everyPunishedCellOfRandomBoardsGivesABeginnerLoss() throws FormatException {
        Random random = new Random(1);
        for (int board = 0; board < 20; board++) {
            int[] dealt = random.ints(20, 81).distinct().limit(10).toArray();
            Position seen = play(dealt, START).position();
            for (int cell = 0; cell < 81; cell++) {
                if (!seen.isOpen(cell) && !Minefield.of(9, 9, dealt).isMine(cell)) {
                    Recording game = read(
                            4, METASWEEPER, FAIR, STRICT_NO_GUESS, 11, plus(dealt, cell), join(START, click(cell)));
                    assertEquals(BoardSize.BEGINNER, game.minefield().size());
                    assertEquals(Status.EXPLODED, game.play().status());
                }
            }
        }
    }

    @Test
    void otherGamesKeepTheirMines() throws FormatException {
        int[] mines = plus(DEALT, 80);
        List<Input> lost = join(START, click(80));
        Minefield saved = Minefield.of(9, 9, mines);
        assertEquals(saved, read(4, METASWEEPER, FAIR, LUCKY, 11, mines, lost).minefield());
        assertEquals(
                saved,
                read(4, "Minesweeper Workbench", 0, STRICT, 11, mines, lost).minefield());
        assertEquals(saved, read(4, METASWEEPER, FAIR, STRICT, 11, mines, START).minefield());
        assertEquals(
                Minefield.of(9, 9, DEALT),
                read(4, METASWEEPER, FAIR, STRICT, 10, DEALT, join(START, click(8)))
                        .minefield());
    }

    @ParameterizedTest
    @CsvSource({"01*1/01*1, 01XU/01@U", "02*2/02*2, 01XU/01@U", "02*2/02*2, 01XU/01XU"})
    void aBoardTextOfAStrictLossOpensAsItWasBeforeTheGuess(String real, String view) throws FormatException {
        String text = "rows: 2\ncolumns: 4\nmines: 1\n[real]\n" + real + "\n[view]\n" + view;
        GameFile.Board board = (GameFile.Board) GameFiles.parseText(text.replace('/', '\n'));
        assertEquals(Minefield.of(4, 2, 6), board.minefield());
        assertTrue(board.seen().isPresent());
    }

    @Test
    void aBoardTextWhoseExtraMineDidNotExplodeIsRefused() {
        Games.assertRefused(
                "given as 1", () -> GameFiles.parseText("rows: 1\ncolumns: 4\nmines: 1\n[real]\n1**1\n[view]\n1UUU"));
    }

    private static void assertLostAsSeen(Recording game, int[] dealt, List<Input> beforeGuess) {
        assertEquals(BoardSize.BEGINNER, game.minefield().size());
        assertEquals(Status.EXPLODED, game.play().status());
        assertEquals(
                play(dealt, beforeGuess).position(),
                game.play(beforeGuess.size()).position());
    }

    private static Game play(int[] mines, List<Input> inputs) {
        return new Recording(Minefield.of(9, 9, mines), Rules.TOURNAMENT, Input.CELL_SIZE, inputs).play();
    }

    private static Set<PracticeReason> reasons(int version, String program, int summary) throws FormatException {
        return Games.read(evf(version, program, summary, 0, 1, new int[] {80}, START), "evf")
                .practiceReasons();
    }

    private static Recording read(
            int version, String program, int summary, int mode, int header, int[] mines, List<Input> inputs)
            throws FormatException {
        return Games.read(evf(version, program, summary, mode, header, mines, inputs), "evf")
                .recording();
    }

    private static byte[] evf(
            int version, String program, int summary, int mode, int header, int[] mines, List<Input> inputs) {
        FileBuilder file = new FileBuilder().u8(version, summary).filler(0, version >= 3 ? 1 : 0);
        file.u8(9, 9).u16(header).u8(Input.CELL_SIZE).u16(mode).filler(0, version == 4 ? 24 : 5);
        file.terminated(program, "Ann").filler(0, version == 4 ? 4 : version >= 2 ? 6 : 5);
        byte[] bitmap = new byte[11];
        IntStream.of(mines).forEach(mine -> bitmap[mine / 8] |= (byte) (0x80 >> mine % 8));
        file.bytes(bitmap).filler(0, version == 4 ? 2 : 0);
        Input last = Input.of(0, InputKind.MOVE);
        for (Input input : inputs) {
            file.u8(input.kind().code())
                    .filler(0, version == 4 ? 1 : 3)
                    .u16(input.x() - last.x(), input.y() - last.y());
            last = version == 4 ? input : last;
        }
        return (version == 4 ? file.filler(0, 3) : file.u8(255)).build();
    }

    private static List<Input> click(int cell) {
        return press(InputKind.LEFT_DOWN, InputKind.LEFT_UP, cell);
    }

    private static List<Input> press(InputKind down, InputKind up, int cell) {
        return List.of(Input.atCell(0, down, cell % 9, cell / 9), Input.atCell(0, up, cell % 9, cell / 9));
    }

    private static List<Input> join(List<Input> first, List<Input> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static int[] plus(int[] mines, int added) {
        return IntStream.concat(IntStream.of(mines), IntStream.of(added)).toArray();
    }
}
