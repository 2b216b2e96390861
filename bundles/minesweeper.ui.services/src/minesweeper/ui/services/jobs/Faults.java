package minesweeper.ui.services.jobs;

import java.util.function.Consumer;
import minesweeper.engine.text.Texts;
import org.eclipse.core.runtime.ILog;

/** What becomes of work that throws. */
final class Faults {
    private static final Texts TEXTS = Texts.of(Faults.class);

    private Faults() {}

    /** Runs work, and says what went wrong in words for the player. An error such as a lack of memory counts too. */
    static void guard(Runnable work, Consumer<String> onFault) {
        try {
            work.run();
        } catch (RuntimeException | Error fault) {
            String text = TEXTS.get("jobFailed", fault);
            ILog.of(Faults.class).error(text, fault);
            onFault.accept(text);
        }
    }
}
