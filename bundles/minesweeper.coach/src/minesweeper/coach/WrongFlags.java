package minesweeper.coach;

import java.util.List;
import java.util.stream.Stream;
import minesweeper.coach.Finding.Kind;
import minesweeper.coach.time.ClickLog;
import minesweeper.coach.time.Moment;
import minesweeper.coach.time.Runs;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Status;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Words;

/** The findings on flags that went on safe cells. */
final class WrongFlags {
    private static final Texts TEXTS = Texts.of(WrongFlags.class);

    private static final int MOST_FINDINGS = 10;

    /** Flags further apart than this are not one finding. */
    private static final long RUN_GAP_MS = 1500;

    private WrongFlags() {}

    /** Returns the last ones if there are many, since a wrong flag that loses is a late one. */
    static Stream<Finding> findings(List<Moment> flags, ClickLog log) {
        List<List<Moment>> runs = Runs.of(flags, (one, next) -> next.timeMs() - one.timeMs() <= RUN_GAP_MS);
        return runs.stream().skip(Math.max(0, runs.size() - MOST_FINDINGS)).map(run -> finding(run, log));
    }

    private static Finding finding(List<Moment> run, ClickLog log) {
        String text = TEXTS.get("wrongFlag", run.size());
        if (run.stream().anyMatch(flag -> misledTheLastChord(flag.cell(), log))) {
            return Finding.of(
                    run,
                    Kind.WRONG_FLAG,
                    Words.sentences(List.of(text, TEXTS.get("fatalFlag"))),
                    Price.ofChance(1, log.game().timeMs()));
        }
        // One click puts it on, and one takes it off.
        return Finding.of(run, Kind.WRONG_FLAG, text, Price.ofTime(2 * log.beatMs() * run.size()));
    }

    private static boolean misledTheLastChord(int flag, ClickLog log) {
        Game game = log.game();
        return endedInAChord(log)
                && game.cover(flag) == Cover.FLAG
                && game.size().isNear(flag, game.pointerCell());
    }

    /** Only a wrong flag lets a chord open a mine. */
    static boolean endedInAChord(ClickLog log) {
        return log.game().status() == Status.EXPLODED
                && !log.field().isMine(log.game().pointerCell());
    }
}
