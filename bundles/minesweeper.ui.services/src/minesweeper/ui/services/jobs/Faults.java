package minesweeper.ui.services.jobs;

import java.util.function.Consumer;
import minesweeper.ui.services.text.Messages;
import org.eclipse.core.runtime.ILog;
import org.eclipse.osgi.util.NLS;

/** What becomes of work that throws. */
final class Faults {
    private Faults() {}

    /** Runs work, and says what went wrong in words for the player. An error such as a lack of memory counts too. */
    static void guard(Runnable work, Consumer<String> onFault) {
        try {
            work.run();
        } catch (RuntimeException | Error fault) {
            String text = NLS.bind(Messages.jobFailed, fault);
            ILog.of(Faults.class).error(text, fault);
            onFault.accept(text);
        }
    }
}
