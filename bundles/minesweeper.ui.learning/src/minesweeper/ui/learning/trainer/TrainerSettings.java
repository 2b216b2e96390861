package minesweeper.ui.learning.trainer;

import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.solver.hints.Pattern;
import minesweeper.teaching.drills.Drills;
import minesweeper.teaching.drills.Repertoire;
import minesweeper.teaching.drills.TrainingLog;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.swt.widgets.Widget;

/** The player's choices in the trainer, which are preferences. The keys never change. */
final class TrainerSettings {
    private static final String PREFIX = "trainer.";

    private static final String DRILL = PREFIX + "drill";
    private static final String CELL = PREFIX + "cell";
    private static final String PATTERN = PREFIX + "pattern";
    private static final String WITHOUT_FLAGS = PREFIX + "withoutFlags";

    // Besides a pattern's id, the choice may be one of these.
    private static final String ALL = "all";
    private static final String LEARNT = "learnt";

    private final Settings settings;

    TrainerSettings(Settings settings) {
        this.settings = settings;
    }

    DrillKind drill() {
        String id = settings.store().getString(DRILL);
        return Stream.of(DrillKind.values())
                .filter(kind -> kind.id().equals(id))
                .findFirst()
                .orElse(DrillKind.PATTERNS);
    }

    void setDrill(DrillKind kind) {
        settings.store().setValue(DRILL, kind.id());
    }

    /** Returns the cell size of the player's games, or 0 if none has been seen. */
    int cell() {
        return settings.store().getInt(CELL);
    }

    void setCell(int side) {
        settings.store().setValue(CELL, side);
    }

    /** Tells whether the player's games allow flags. */
    boolean mayFlag() {
        return !settings.isOn(Settings.NO_FLAGS);
    }

    Optional<Pattern> pattern() {
        return Drills.named(settings.store().getString(PATTERN));
    }

    void setPattern(Optional<Pattern> pattern) {
        settings.store().setValue(PATTERN, pattern.map(Pattern::id).orElse(ALL));
    }

    boolean keepsToLessons() {
        return settings.store().getString(PATTERN).equals(LEARNT);
    }

    void keepToLessons() {
        settings.store().setValue(PATTERN, LEARNT);
    }

    /** Starts a player who has neither trained nor chosen anything on what the lessons have covered. */
    void welcome(TrainingLog log) {
        if (settings.store().getString(PATTERN).isEmpty() && log.rating().answers() == 0) {
            keepToLessons();
        }
    }

    Repertoire repertoire(Repertoire learnt) {
        return keepsToLessons() ? learnt : pattern().map(Repertoire::only).orElse(Repertoire.ALL);
    }

    boolean withFlags() {
        return !settings.isOn(WITHOUT_FLAGS);
    }

    void setWithFlags(boolean withFlags) {
        settings.store().setValue(WITHOUT_FLAGS, !withFlags);
    }

    void listen(Widget owner, Runnable listener) {
        settings.listen(owner, event -> {
            if (event.getProperty().startsWith(PREFIX) || event.getProperty().equals(Settings.NO_FLAGS)) {
                listener.run();
            }
        });
    }
}
