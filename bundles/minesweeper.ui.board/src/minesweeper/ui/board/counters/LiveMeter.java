package minesweeper.ui.board.counters;

import java.util.Optional;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.stats.Meter;
import minesweeper.ui.board.tab.Activity;
import minesweeper.ui.services.jobs.LatestJob;
import org.eclipse.jdt.annotation.Nullable;

/** Measures the game being played in a tab. What depends on the mines is made in a job, as that takes long on a large board. */
public final class LiveMeter {
    private final LatestJob job;
    private final Runnable whenReady;
    private @Nullable Minefield measured;
    private Optional<Meter> meter = Optional.empty();

    /** The action runs when a reading would say more than the last one did. */
    public LiveMeter(LatestJob job, Runnable whenReady) {
        this.job = job;
        this.whenReady = whenReady;
    }

    public GameStats read(Activity activity) {
        Game game = activity.game();
        Minefield mines = game.minefield();
        if (mines != measured) {
            measured = mines;
            meter = Optional.empty();
            job.cancel();
            if (mines != null) {
                job.run(cancelled -> new Meter(mines), made -> {
                    meter = Optional.of(made);
                    whenReady.run();
                });
            }
        }
        return meter.map(ready -> ready.read(game, activity.nowMs()))
                .orElseGet(() -> GameStats.withoutMines(game, activity.nowMs()));
    }
}
