package minesweeper.ui.board.editor;

import java.util.function.Consumer;
import minesweeper.engine.Deal;
import minesweeper.engine.play.Level;
import minesweeper.ui.board.canvas.Caption;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.board.text.Messages;
import minesweeper.ui.board.workbench.UiThread;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;

/** Has one game's mines laid, in a job if the dealer is slow, and says under the board how that goes. */
final class DealingJob {
    private static final int PATIENCE_MS = 250;

    private final Caption caption;
    private final Runnable sayBusy;
    private @Nullable IProgressMonitor pending;

    DealingJob(Caption caption) {
        this.caption = caption;
        sayBusy = () -> caption.setDetail(Messages.dealing);
    }

    boolean isBusy() {
        return pending != null;
    }

    /** Deals, and hands the outcome to the UI thread unless it was cancelled. */
    void deal(Level level, int firstCell, long seed, Consumer<Deal> then) {
        if (Dealers.isInstant(level.dealing())) {
            finish(Dealers.deal(level.dealing(), level.size(), firstCell, seed, () -> false), then);
            return;
        }
        IProgressMonitor mine = new NullProgressMonitor();
        pending = mine;
        caption.getDisplay().timerExec(PATIENCE_MS, sayBusy);
        Job job = Job.createSystem("Dealing", monitor -> {
            Deal deal = Dealers.deal(level.dealing(), level.size(), firstCell, seed, mine::isCanceled);
            UiThread.later(caption, () -> {
                if (pending == mine) {
                    cancel();
                    finish(deal, then);
                }
            });
        });
        job.setPriority(Job.INTERACTIVE);
        job.schedule();
    }

    void cancel() {
        IProgressMonitor running = pending;
        pending = null;
        if (running != null) {
            running.setCanceled(true);
            caption.getDisplay().timerExec(-1, sayBusy);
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
