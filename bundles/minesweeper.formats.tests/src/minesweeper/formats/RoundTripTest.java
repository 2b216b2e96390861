package minesweeper.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Move.Action;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Status;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RoundTripTest {
    @Test
    void theRandomGamesEndInEveryWayAndUseEveryInput() {
        Set<Status> endings = EnumSet.noneOf(Status.class);
        Set<InputKind> kinds = EnumSet.noneOf(InputKind.class);
        LongStream.range(0, 1000).mapToObj(RandomGames::of).forEach(replay -> {
            endings.add(replay.recording().play().status());
            replay.recording().inputs().forEach(input -> kinds.add(input.kind()));
        });
        assertEquals(EnumSet.allOf(Status.class), endings);
        assertEquals(EnumSet.allOf(InputKind.class), kinds);
    }

    @Property(seed = "1", tries = 1500)
    void rawvfHoldsAnyGameWithItsRulesAndEveryInput(@ForAll long seed) throws FormatException {
        Replay game = RandomGames.of(seed);
        Replay read = Games.roundTrip(game, "rawvf");
        assertSameGame(game, read);
        assertEquals(game.recording().rules(), read.recording().rules());
        assertEquals(fromZero(game), fromZero(read));
    }

    @Property(seed = "2", tries = 3000)
    void evfHoldsAGameUnlessItUsedARuleThatEvfLacks(@ForAll long seed) throws FormatException {
        Replay game = RandomGames.of(seed);
        if (usedOwnRule(game)) {
            Games.assertRefused("EVF cannot express", () -> Games.write(game, "evf"));
        } else {
            assertSameGame(game, Games.roundTrip(game, "evf"));
        }
    }

    @Property(seed = "3", tries = 1500)
    void aProgramThatSkipsOurLinesAndKeysPlaysTheSameMoves(@ForAll long seed) throws FormatException {
        Replay game = RandomGames.of(seed);
        String text = new String(Games.write(game, "rawvf"), StandardCharsets.ISO_8859_1)
                .replaceAll("(?md)^(#workbench |WinByFlags|TakeBack|LeftClickChords|TimeLimit).*\n", "");
        Game ours = game.recording().play();
        Game theirs = Games.read(text.getBytes(StandardCharsets.ISO_8859_1), "rawvf")
                .recording()
                .play();
        assertEquals(ours.position(), theirs.position());
        assertEquals(ours.timeMs(), theirs.timeMs());
        if (!usedOwnRule(game)) {
            assertEquals(ours.clicks(), theirs.clicks());
        }
    }

    @Property(seed = "4", tries = 200)
    void boardsAndPositionsComeBackAsTheyWere(@ForAll long seed) throws FormatException {
        Replay game = RandomGames.of(seed);
        GameFile.Board board = new GameFile.Played(game).board();
        GameFile position = new GameFile.Puzzle(game.recording().play().position());
        assertEquals(board, Games.roundTrip(board, "txt"));
        assertEquals(position, Games.roundTrip(position, "txt"));
        GameFile.Board withoutStart = new GameFile.Board(board.minefield(), Game.NO_CELL);
        assertEquals(withoutStart, Games.roundTrip(board, "mbf"));
        for (String extension : List.of("evf", "rawvf")) {
            assertEquals(withoutStart, ((GameFile.Played) Games.roundTrip(board, extension)).board());
        }
    }

    @Property(seed = "5", tries = 300)
    void evfStaysWithinWhatOtherProgramsRead(@ForAll long seed) throws FormatException {
        Replay game = RandomGames.of(seed);
        if (usedOwnRule(game)) {
            return;
        }
        Game read = Games.roundTrip(game, "evf").recording().play();
        Input first = read.inputs().get(0);
        assertEquals(0, first.timeMs());
        assertTrue(Set.of(1, 2, 4, 8).contains(first.kind().code()), first.toString());
        for (Input input : read.inputs()) {
            if (input.kind() != InputKind.PAUSE && read.cellAt(input) == Game.NO_CELL) {
                assertEquals(
                        List.of(read.size().width() * 16, read.size().height() * 16), List.of(input.x(), input.y()));
                assertTrue(input.kind() != InputKind.MIDDLE_DOWN && input.kind() != InputKind.MIDDLE_UP);
            }
        }
    }

    private static void assertSameGame(Replay expected, Replay actual) {
        assertEquals(expected.recording().minefield(), actual.recording().minefield());
        assertEquals(Games.stats(expected), Games.stats(actual));
        assertEquals(covers(expected), covers(actual));
        assertEquals(expected.player(), actual.player());
        assertEquals(expected.date(), actual.date());
        assertEquals(expected.dealing(), actual.dealing());
        assertEquals(expected.practice(), actual.practice());
    }

    private static List<Cover> covers(Replay replay) {
        Game game = replay.recording().play();
        return IntStream.range(0, game.size().cells()).mapToObj(game::cover).toList();
    }

    /** The inputs with the first at time 0, and with each vague one spelt out. */
    private static List<Input> fromZero(Replay replay) {
        Game game = replay.recording().play(0);
        List<Input> inputs = new ArrayList<>();
        for (Input input : replay.recording().inputs()) {
            long timeMs = input.timeMs() - replay.recording().inputs().get(0).timeMs();
            inputs.add(new Input(timeMs, game.resolve(input.kind()), input.x(), input.y()));
            game.apply(input);
        }
        return inputs;
    }

    /** A take-back, a win by flags, or flags that were taken off both with and without question marks. */
    private static boolean usedOwnRule(Replay replay) {
        Game game = replay.recording().play(0);
        Set<Cover> afterFlag = EnumSet.noneOf(Cover.class);
        for (Input input : replay.recording().inputs()) {
            Action action = game.apply(input).action();
            if (action == Action.TAKE_BACK) {
                return true;
            }
            int cell = game.cellAt(input);
            if (action == Action.RIGHT && cell != Game.NO_CELL) {
                boolean wasFlag =
                        replay.recording().play(game.inputs().size() - 1).cover(cell) == Cover.FLAG;
                if (wasFlag) {
                    afterFlag.add(game.cover(cell));
                }
            }
        }
        return afterFlag.size() > 1 || game.status() == Status.WON_BY_FLAGS;
    }
}
