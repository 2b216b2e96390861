package minesweeper.ui.services.settings;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Rules;
import minesweeper.engine.text.Texts;
import minesweeper.session.PlayOptions;
import minesweeper.session.levels.NamedLevel;
import minesweeper.ui.services.notices.WriteFaults;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.preferences.ScopedPreferenceStore;
import org.osgi.service.prefs.BackingStoreException;

/** The player's preferences. The keys are stored, so they never change. */
public final class Settings {
    private static final Texts TEXTS = Texts.of(Settings.class);

    public static final String QUESTION_MARKS = "questionMarks";
    public static final String WIN_BY_FLAGS = "winByFlags";
    public static final String TAKE_BACK = "takeBack";
    public static final String LEFT_CLICK_CHORDS = "leftClickChords";
    public static final String DEALING = "dealing";

    /** The id of the {@link Guesses}. */
    public static final String GUESSES = "guesses";

    public static final String SWAP_BUTTONS = "swapButtons";
    public static final String FLAG_MODE = "flagMode";
    public static final String PAUSE_WITHOUT_FOCUS = "pauseWithoutFocus";

    public static final String SKIN = "skin";
    public static final String END_MESSAGE = "endMessage";
    public static final String ANIMATIONS = "animations";
    public static final String SOUNDS = "sounds";

    public static final String NO_FLAGS = "noFlags";
    public static final String AUTO_FLAGS = "autoFlags";
    public static final String DIM_FINISHED = "dimFinished";
    public static final String RESTART_ON_LOSS = "restartOnLoss";
    public static final String BOARD_ONLY = "boardOnly";
    public static final String COUNTERS = "counters";
    public static final String ASK_NAME_EACH_TIME = "askNameEachTime";

    /** Holds only while the window shows nothing but the board. */
    public static final String HIDE_MENU_BAR = "hideMenuBar";

    /** A loss restarts only if it comes within so many seconds, or 0 for any loss. */
    public static final String RESTART_SECONDS = "restartSeconds";

    /** Which click after the end starts the next game: {@code none}, {@code middle} or {@code any}. */
    public static final String NEXT_GAME_CLICK = "nextGameClick";

    /** How many digits the clock shows after its seconds: 0, 1 or 2. */
    public static final String CLOCK_DECIMALS = "clockDecimals";

    /** The side of a cell, from 12 to 128, or 0 to fit the board to its tab. */
    public static final String CELL_SIZE = "cellSize";

    /** One of {@code system}, {@code light} and {@code dark}. */
    public static final String APPEARANCE = "appearance";

    /** Empty for the system's language, or else {@code en} or {@code zh}. The launcher reads it. */
    public static final String LANGUAGE = "language";

    /** The encoding of names in old replays. The launcher reads it too, for the command line. */
    public static final String REPLAY_CHARSET = "replayCharset";

    /** The name that finished games are stored under. */
    public static final String PLAYER = "player";

    /** The most characters that a player can type as a name. */
    public static final int LONGEST_NAME = 60;

    /** Named after the bundle that held the preferences in the first release. */
    private static final String NODE = "minesweeper.ui.board";

    private final ScopedPreferenceStore store = new ScopedPreferenceStore(InstanceScope.INSTANCE, NODE);
    private final Job saving = Job.createSystem("Saving preferences", (ICoreRunnable) monitor -> save());
    private final Path dataFolder;
    private final WriteFaults faults;

    public Settings(Path dataFolder, WriteFaults faults) {
        this.dataFolder = dataFolder;
        this.faults = faults;
        setDefaults();
        // At once rather than at exit, which may never come.
        store.addPropertyChangeListener(event -> saving.schedule(100));
    }

    /** A switch that is not named here is off. */
    private void setDefaults() {
        store.setDefault(QUESTION_MARKS, Rules.CLASSIC.questionMarks());
        store.setDefault(WIN_BY_FLAGS, Rules.CLASSIC.winByFlags());
        store.setDefault(TAKE_BACK, Rules.CLASSIC.takeBack());
        store.setDefault(DEALING, Dealing.SAFE.id());
        store.setDefault(GUESSES, Guesses.REAL.id());
        store.setDefault(PAUSE_WITHOUT_FOCUS, true);
        store.setDefault(NEXT_GAME_CLICK, "none");
        store.setDefault(CLOCK_DECIMALS, 0);
        store.setDefault(SKIN, "classic");
        store.setDefault(APPEARANCE, "system");
        store.setDefault(END_MESSAGE, true);
        store.setDefault(ANIMATIONS, true);
        store.setDefault(REPLAY_CHARSET, "GB18030");
    }

    public IPreferenceStore store() {
        return store;
    }

    /** Returns the keys whose values are not the defaults. */
    public List<String> changedKeys() {
        try {
            return List.of(InstanceScope.INSTANCE.getNode(NODE).keys());
        } catch (BackingStoreException e) {
            throw new IllegalStateException("The preferences are already in memory", e);
        }
    }

    public boolean isOn(String key) {
        return store.getBoolean(key);
    }

    /** Tells a listener of changes, on the UI thread, for as long as a widget lives. */
    public void listen(Widget owner, IPropertyChangeListener listener) {
        Display display = owner.getDisplay();
        IPropertyChangeListener relay = event -> display.execute(() -> {
            if (!owner.isDisposed()) {
                listener.propertyChange(event);
            }
        });
        store.addPropertyChangeListener(relay);
        owner.addDisposeListener(event -> store.removePropertyChangeListener(relay));
    }

    public Path dataFolder() {
        return dataFolder;
    }

    /** Returns the rules for a new game on a level. */
    public Rules rules(NamedLevel level) {
        return new Rules(
                isOn(QUESTION_MARKS), isOn(WIN_BY_FLAGS), isOn(TAKE_BACK), isOn(LEFT_CLICK_CHORDS), level.timeLimit());
    }

    public PlayOptions playOptions() {
        return new PlayOptions(
                isOn(NO_FLAGS),
                isOn(AUTO_FLAGS),
                isOn(RESTART_ON_LOSS),
                store.getInt(RESTART_SECONDS),
                PlayOptions.NextGameClick.of(store.getString(NEXT_GAME_CLICK)));
    }

    public int clockDecimals() {
        return Math.max(0, Math.min(2, store.getInt(CLOCK_DECIMALS)));
    }

    public boolean isDark() {
        return isDark(store.getString(APPEARANCE));
    }

    /** Tells whether a value of {@link #APPEARANCE} comes out dark. */
    public static boolean isDark(String appearance) {
        return appearance.equals("dark") || !appearance.equals("light") && Display.isSystemDarkTheme();
    }

    public Charset replayCharset() {
        try {
            return Charset.forName(store.getString(REPLAY_CHARSET));
        } catch (IllegalArgumentException unknown) {
            return Charset.forName(store.getDefaultString(REPLAY_CHARSET));
        }
    }

    private void save() {
        try {
            store.save();
            faults.succeeded(this);
        } catch (IOException e) {
            faults.failed(this, TEXTS.get("cannotKeepPreferences", dataFolder, e.getMessage()), saving::schedule);
        }
    }
}
