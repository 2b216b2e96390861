package minesweeper.ui.records;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;
import minesweeper.store.TaskProgress;
import minesweeper.ui.services.jobs.Throttle;
import org.eclipse.swt.widgets.Widget;

/** Tells how far the search for many games' fewest clicks has come, if it takes long. */
public final class SearchProgress implements TaskProgress {
    private static final int INTERVAL_MS = 300;

    private final DoubleConsumer shares;
    private final BooleanSupplier cancelled;

    /** The words are given to an action on the UI thread. */
    public SearchProgress(Widget owner, BooleanSupplier cancelled, Consumer<String> show) {
        this.cancelled = cancelled;
        shares = new Throttle(INTERVAL_MS, owner, share -> {
            if (!cancelled.getAsBoolean()) {
                show.accept(Texts.of(SearchProgress.class).get("searchingFewest", Numerals.percent(share)));
            }
        });
    }

    @Override
    public void report(int done, int total) {
        shares.accept((double) done / total);
    }

    @Override
    public boolean isCancelled() {
        return cancelled.getAsBoolean();
    }
}
