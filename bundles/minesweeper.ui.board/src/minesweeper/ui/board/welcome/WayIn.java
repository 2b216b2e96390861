package minesweeper.ui.board.welcome;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Rules;
import minesweeper.engine.text.Texts;
import minesweeper.session.levels.NamedLevel;
import minesweeper.ui.board.extensions.Commands;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.ui.IWorkbenchPage;

/** A set of preferences that suits one kind of player. Each undoes what the others set. */
enum WayIn {
    TEACH("wayTeach", "wayTeachExplained", "wayTeachChanges"),
    CLASSIC("wayClassic", "wayClassicExplained", "wayClassicChanges"),
    SPEED("waySpeed", "waySpeedExplained", "waySpeedChanges");

    private static final Texts TEXTS = Texts.of(WayIn.class);

    private static final String LESSONS = "minesweeper.lessons";

    private final String labelKey;
    private final String explanationKey;
    private final String changesKey;

    WayIn(String labelKey, String explanationKey, String changesKey) {
        this.labelKey = labelKey;
        this.explanationKey = explanationKey;
        this.changesKey = changesKey;
    }

    /** The lessons come with the analysis feature. */
    static List<WayIn> offered(IWorkbenchPage page) {
        return Stream.of(values())
                .filter(way -> way != TEACH || Commands.exists(page, LESSONS))
                .toList();
    }

    String label() {
        return TEXTS.get(labelKey);
    }

    /** Returns what it is and what it changes, in a few words. */
    String explanation() {
        return TEXTS.get(explanationKey);
    }

    /** Returns all that it changes. */
    String changes() {
        return TEXTS.get(changesKey);
    }

    /** Returns its value of {@link Settings#WAY}. */
    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    void take(IWorkbenchPage page) {
        Services services = Services.of(page);
        services.settings().store().setValue(Settings.WAY, id());
        setRules(services.settings().store());
        setLook(services.settings().store());
        services.levels()
                .save(services.levels().all().stream().map(this::withTimeLimit).toList());
        if (this == TEACH) {
            Commands.run(page, LESSONS);
        }
    }

    private void setRules(IPreferenceStore store) {
        Rules rules = this == SPEED ? Rules.TOURNAMENT : Rules.CLASSIC;
        store.setValue(Settings.QUESTION_MARKS, rules.questionMarks());
        store.setValue(Settings.WIN_BY_FLAGS, rules.winByFlags());
        store.setValue(Settings.TAKE_BACK, rules.takeBack());
        store.setValue(Settings.LEFT_CLICK_CHORDS, this == TEACH);
        store.setValue(Settings.DEALING, (this == TEACH ? Dealing.graded(Grade.EASY) : Dealing.SAFE).encode());
        store.setValue(Settings.GUESSES, Guesses.REAL.id());
    }

    private void setLook(IPreferenceStore store) {
        if (this != SPEED) {
            store.setValue(Settings.SKIN, this == TEACH ? "modern" : store.getDefaultString(Settings.SKIN));
        }
        store.setValue(Settings.COUNTERS, this == SPEED);
        store.setValue(Settings.BOARD_ONLY, this == SPEED);
    }

    /** A level that the player has named keeps its limit, and so does one that was given another. */
    private NamedLevel withTimeLimit(NamedLevel level) {
        if (!level.name().isEmpty() || this != TEACH && level.timeLimit() != Rules.NO_LIMIT) {
            return level;
        }
        int limit = this == TEACH ? Rules.NO_LIMIT : Rules.defaultTimeLimit(level.size());
        return new NamedLevel("", level.size(), limit, level.dealing(), level.wishes());
    }
}
