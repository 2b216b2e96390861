package minesweeper.ui.board.editor;

import java.util.function.Consumer;
import minesweeper.engine.Deal;
import minesweeper.engine.play.Level;
import minesweeper.ui.board.canvas.Caption;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.board.text.Messages;
import minesweeper.ui.board.workbench.LatestJob;
import minesweeper.ui.board.workbench.UiTimer;

/** Has one game's mines laid, in a job if the dealer is slow, and says under the board how that goes. */
final class DealingJob {
    private static final int PATIENCE_MS = 250;

    private final Caption caption;
    private final LatestJob job;
    private final UiTimer sayBusy;
    private boolean busy;

    DealingJob(Caption caption) {
        this.caption = caption;
        job = new LatestJob(caption);
        sayBusy = new UiTimer(caption.getDisplay(), () -> caption.setDetail(Messages.dealing));
    }

    boolean isBusy() {
        return busy;
    }

    /** Deals, and hands the outcome to the UI thread unless it was cancelled. */
    void deal(Level level, int firstCell, long seed, Consumer<Deal> then) {
        if (Dealers.isInstant(level.dealing())) {
            finish(Dealers.deal(level.dealing(), level.size(), firstCell, seed, () -> false), then);
            return;
        }
        busy = true;
        sayBusy.start(PATIENCE_MS);
        job.run(cancelled -> Dealers.deal(level.dealing(), level.size(), firstCell, seed, cancelled), deal -> {
            cancel();
            finish(deal, then);
        });
    }

    void cancel() {
        if (busy) {
            busy = false;
            job.cancel();
            sayBusy.cancel();
            caption.setDetail("");
        }
    }

    private void finish(Deal deal, Consumer<Deal> then) {
        then.accept(deal);
        if (deal instanceof Deal.Refused refused) {
            caption.setDetail(refused.reason());
        }
    }
}
