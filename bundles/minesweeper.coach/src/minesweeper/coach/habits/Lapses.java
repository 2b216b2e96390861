package minesweeper.coach.habits;

import java.util.List;
import java.util.stream.Stream;
import minesweeper.coach.time.ClickLog;
import minesweeper.coach.time.TimedClick;
import minesweeper.coach.time.TimedClick.Outcome;
import minesweeper.engine.play.Move.Action;

/** Finds all that a game's habits cost. It counts no odds, so a whole history takes seconds. */
public final class Lapses {
    private Lapses() {}

    public static List<Lapse> of(ClickLog log) {
        PlainCells board = new PlainCells(log.field());
        Waits waits = new Waits(log, board);
        MissedChords chords = new MissedChords(log.field(), board);
        // Playing without flags is a discipline of its own, in which there are no chords.
        boolean flagger = log.clicks().stream().anyMatch(click -> click.outcome() == Outcome.FLAGGED);
        for (int i = 0; i < log.clicks().size(); i++) {
            TimedClick click = log.clicks().get(i);
            waits.follow(i);
            if (flagger && click.isEffective() && click.action() == Action.LEFT && log.isThePlayers(click)) {
                chords.follow(click);
            }
            board.follow(click);
            if (click.isEffective() && log.isThePlayers(click)) {
                board.pass(click.cell());
            }
        }
        HandWork hand = new HandWork(log);
        return Stream.of(
                        waits.lapses(),
                        chords.lapses(log.beatMs()),
                        hand.slowRuns(),
                        hand.unusedFlags(board),
                        hand.waste(Outcome.SPENT_CHORD, Habit.SPENT_CHORDS),
                        hand.waste(Outcome.EARLY_CHORD, Habit.EARLY_CHORDS),
                        hand.waste(Outcome.IDLE, Habit.IDLE_CLICKS),
                        hand.waste(Outcome.MARK_CHANGED, Habit.FLAG_CHANGES))
                .flatMap(List::stream)
                .filter(lapse -> lapse.ms() > 0)
                .toList();
    }
}
