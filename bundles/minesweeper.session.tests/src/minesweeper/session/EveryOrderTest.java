package minesweeper.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.InputKind;
import org.junit.jupiter.api.Test;

/** Tries every order of a few steps, and checks after each step what must always hold. */
class EveryOrderTest {
    private static final int LENGTH = 6;

    private enum Step {
        CLICK,
        NEXT_CLICK,
        FLAG,
        DEALER_ANSWERS,
        PAUSE,
        RESUME,
        UNDO,
        CLOSE
    }

    @Test
    void noOrderOfDealingPauseUndoAndCloseBreaksARule() {
        Step[] all = Step.values();
        for (int order = 0; order < Math.pow(all.length, LENGTH); order++) {
            List<Step> steps = new ArrayList<>();
            for (int rest = order; steps.size() < LENGTH; rest /= all.length) {
                steps.add(all[rest % all.length]);
            }
            play(steps);
        }
    }

    private static void play(List<Step> steps) {
        World world = new World();
        world.slowDealer = true;
        GameSession session = world.dealt();
        String whenClosed = null;
        for (Step step : steps) {
            take(step, session, world);
            Game game = session.game();
            long timeMs = session.timeMs();
            world.waitMs(10);
            whenClosed = whenClosed == null && step == Step.CLOSE ? World.cells(session) + timeMs : whenClosed;

            assertEquals(
                    game.minefield() != null, game.safeCellsOpened() > 0, () -> "Mines need an opened cell: " + steps);
            assertEquals(
                    world.news.contains("rewound"),
                    !session.practiceReasons().isEmpty(),
                    () -> "Only an undo makes practice: " + steps);
            assertEquals(
                    Collections.frequency(world.news, "ended"),
                    world.history.size(),
                    () -> "Each ending is stored once: " + steps);
            assertEquals(
                    session.isTicking() ? 10 : 0,
                    session.timeMs() - timeMs,
                    () -> "Time passes only in play: " + steps);
            assertTrue(
                    whenClosed == null || whenClosed.equals(World.cells(session) + session.timeMs()),
                    () -> "A closed game stays as it is: " + steps);
        }
    }

    private static void take(Step step, GameSession session, World world) {
        switch (step) {
            case CLICK -> World.at(session, 1, InputKind.LEFT_DOWN, InputKind.LEFT_UP);
            case NEXT_CLICK -> World.at(session, 4, InputKind.LEFT_DOWN, InputKind.LEFT_UP);
            case FLAG -> session.mark(0);
            // Also those that were cancelled, and those that have answered before.
            case DEALER_ANSWERS -> List.copyOf(world.requests).forEach(World.Request::deal);
            case PAUSE -> session.pause();
            case RESUME -> session.resume();
            case UNDO -> session.undo();
            case CLOSE -> session.close();
        }
    }
}
