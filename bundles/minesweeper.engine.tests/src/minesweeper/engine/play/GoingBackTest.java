package minesweeper.engine.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Going back by checkpoints gives what playing the inputs from the start gives. */
class GoingBackTest {
    private static final int INPUTS = 6 * Game.CHECKPOINT_GAP;

    private static List<Object> facts(Game game) {
        return List.of(
                Table.picture(game),
                game.status(),
                game.clicks(),
                game.mouseState(),
                game.isButtonHeld(),
                game.pointerCell(),
                game.safeCellsOpened(),
                game.minesLeft(),
                game.startIndex(),
                game.startMs(),
                game.lastInputMs(),
                game.wasPaused(),
                game.usedFlags(),
                game.canUndo(),
                game.inputs());
    }

    private static Game undoneByReplaying(Recording recording) {
        Game game = recording.play(0);
        int last = -1;
        for (int i = 0; i < recording.inputs().size(); i++) {
            last = game.apply(recording.inputs().get(i)).changed() ? i : last;
        }
        Game earlier = recording.play(last);
        earlier.apply(Input.of(recording.inputs().get(last).timeMs(), InputKind.RELEASE_ALL));
        return earlier;
    }

    @Property(seed = "1", tries = 100)
    void anEarlierGameStandsAndGoesOnAsItDid(@ForAll long seed) {
        Recording recording = RandomGames.of(seed, INPUTS);
        Game whole = recording.play();
        List<Input> inputs = recording.inputs();
        int count = new SplittableRandom(seed).nextInt(inputs.size() + 1);
        Game earlier = whole.after(count);
        assertEquals(facts(recording.play(count)), facts(earlier));
        inputs.subList(count, inputs.size()).forEach(earlier::apply);
        assertEquals(facts(whole), facts(earlier));
    }

    @Property(seed = "2", tries = 60)
    void undoingAndPlayingOnLeavesTheOldGameAsItWas(@ForAll long seed) {
        Recording recording = RandomGames.of(seed, INPUTS);
        Game first = recording.play();
        List<Input> snapshot = first.inputs();
        Game game = first;
        for (int undo = 0; undo < 8 && game.canUndo(); undo++) {
            Game expected = undoneByReplaying(game.recording());
            game = game.undone();
            assertEquals(facts(expected), facts(game));
            if (undo % 3 == 0) {
                game.apply(Input.atCell(game.lastInputMs(), InputKind.KEY_MARK, 0, undo));
            }
        }
        assertEquals(recording.inputs(), snapshot);
        assertEquals(facts(recording.play()), facts(first));
        assertEquals(facts(recording.play(snapshot.size() / 2)), facts(first.after(snapshot.size() / 2)));
    }

    @Property(seed = "3", tries = 20)
    void aPlaybackShowsWhatReplayingShowsWhereverItIsWound(@ForAll long seed) {
        Recording recording = RandomGames.of(seed, 8 * INPUTS);
        Playback playback = new Playback(recording);
        SplittableRandom random = new SplittableRandom(seed);
        for (int jump = 0; jump < 8; jump++) {
            switch (random.nextInt(4)) {
                case 0 -> playback.stepBack();
                case 1 -> playback.stepForward();
                case 2 -> playback.seek(random.nextLong(playback.endMs() + 1));
                default -> playback.seekBefore(random.nextInt(recording.inputs().size() + 1));
            }
            Game expected = recording.play(playback.played());
            Game copy = playback.playableCopy();
            assertEquals(facts(expected), facts(playback.game()));
            expected.apply(Input.of(Math.max(playback.nowMs(), expected.lastInputMs()), InputKind.RELEASE_ALL));
            assertEquals(
                    facts(playback.game().status().isOver() ? undoneByReplaying(recording) : expected), facts(copy));
        }
        assertEquals(recording.play().startCell(), playback.startCell());
    }

    @Property(seed = "4", tries = 60)
    void aGameHasShownItsEarlierPositionsAndNoLaterOne(@ForAll long seed) {
        Game whole = RandomGames.of(seed, 400).play();
        Game earlier = whole.after(whole.inputs().size() / 2);
        boolean begun = earlier.safeCellsOpened() > 0;
        assertEquals(begun, whole.hasShown(earlier.position()));
        assertEquals(begun && earlier.safeCellsOpened() == whole.safeCellsOpened(), earlier.hasShown(whole.position()));
        if (begun) {
            int start = whole.startCell();
            assertFalse(whole.hasShown(
                    whole.position().with(start, (whole.position().value(start) + 1) % 9)));
        }
    }
}
