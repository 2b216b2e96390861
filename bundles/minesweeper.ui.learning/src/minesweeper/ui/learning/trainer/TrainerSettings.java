package minesweeper.ui.learning.trainer;

import java.util.Optional;
import java.util.function.UnaryOperator;
import minesweeper.solver.hints.Pattern;
import minesweeper.teaching.drills.Drills;
import minesweeper.teaching.drills.LogText;
import minesweeper.teaching.drills.TrainingLog;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.swt.widgets.Widget;

/** What the trainer keeps. As preferences, it is saved at once and is in every backup. The keys never change. */
final class TrainerSettings {
    private static final String PREFIX = "trainer.";
    private static final String LOG = PREFIX + "log";
    private static final String PATTERN = PREFIX + "pattern";
    private static final String WITHOUT_FLAGS = PREFIX + "withoutFlags";

    private final Settings settings;

    TrainerSettings(Settings settings) {
        this.settings = settings;
    }

    /** Reads it afresh, since a restore may have replaced it. */
    TrainingLog log() {
        return text().log();
    }

    void change(UnaryOperator<TrainingLog> change) {
        LogText stored = text();
        settings.store().setValue(LOG, stored.with(change.apply(stored.log())));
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

    private LogText text() {
        return new LogText(settings.store().getString(LOG));
    }
}
