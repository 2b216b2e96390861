package minesweeper.ui.learning.trainer;

import java.util.Optional;
import minesweeper.solver.hints.Pattern;
import minesweeper.teaching.drills.Drills;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.swt.widgets.Widget;

/** The player's choices in the trainer, which are preferences. The keys never change. */
final class TrainerSettings {
    private static final String PREFIX = "trainer.";

    private static final String PATTERN = PREFIX + "pattern";
    private static final String WITHOUT_FLAGS = PREFIX + "withoutFlags";

    private final Settings settings;

    TrainerSettings(Settings settings) {
        this.settings = settings;
    }

    Optional<Pattern> pattern() {
        return Drills.named(settings.store().getString(PATTERN));
    }

    void setPattern(Optional<Pattern> pattern) {
        settings.store().setValue(PATTERN, pattern.map(Pattern::id).orElse(""));
    }

    boolean withFlags() {
        return !settings.isOn(WITHOUT_FLAGS);
    }

    void setWithFlags(boolean withFlags) {
        settings.store().setValue(WITHOUT_FLAGS, !withFlags);
    }

    void listen(Widget owner, Runnable listener) {
        settings.listen(owner, event -> {
            if (event.getProperty().startsWith(PREFIX)) {
                listener.run();
            }
        });
    }
}
