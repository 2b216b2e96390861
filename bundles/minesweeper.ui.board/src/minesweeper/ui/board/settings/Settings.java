package minesweeper.ui.board.settings;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Rules;
import minesweeper.store.StoreException;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.board.text.Messages;
import minesweeper.ui.board.workbench.Notices;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.preferences.ScopedPreferenceStore;
import org.osgi.service.prefs.BackingStoreException;

/** The player's preferences. The keys are stored, so they never change. */
public final class Settings {
    public static final String QUESTION_MARKS = "questionMarks";
    public static final String WIN_BY_FLAGS = "winByFlags";
    public static final String TAKE_BACK = "takeBack";
    public static final String LEFT_CLICK_CHORDS = "leftClickChords";
    public static final String DEALING = "dealing";

    public static final String SWAP_BUTTONS = "swapButtons";
    public static final String FLAG_MODE = "flagMode";
    public static final String PAUSE_WITHOUT_FOCUS = "pauseWithoutFocus";

    public static final String SKIN = "skin";
    public static final String END_MESSAGE = "endMessage";
    public static final String ANIMATIONS = "animations";
    public static final String SOUNDS = "sounds";

    /** One of {@code system}, {@code light} and {@code dark}. */
    public static final String APPEARANCE = "appearance";

    /** Empty for the system's language, or else {@code en} or {@code zh}. The launcher reads it. */
    public static final String LANGUAGE = "language";

    /** The encoding of names in old replays. The launcher reads it too, for the command line. */
    public static final String REPLAY_CHARSET = "replayCharset";

    /** The name last entered for the hero board. */
    public static final String PLAYER = "player";

    static final String NODE = "minesweeper.ui.board";
    static final String LEVELS = "levels";
    static final String LAST_LEVEL = "lastLevel";
    static final String CUSTOM_LEVEL = "customLevel";

    private static final ScopedPreferenceStore STORE = new ScopedPreferenceStore(InstanceScope.INSTANCE, NODE);
    private static final Job SAVE = Job.createSystem("Saving preferences", (ICoreRunnable) monitor -> save());

    static {
        // At once rather than at exit, which may never come.
        STORE.addPropertyChangeListener(event -> SAVE.schedule(100));
    }

    private Settings() {}

    public static IPreferenceStore store() {
        return STORE;
    }

    /** Returns the keys whose values are not the defaults. */
    public static List<String> changedKeys() {
        try {
            return List.of(InstanceScope.INSTANCE.getNode(NODE).keys());
        } catch (BackingStoreException e) {
            throw new IllegalStateException("The preferences are already in memory", e);
        }
    }

    public static boolean isOn(String key) {
        return STORE.getBoolean(key);
    }

    /** Tells a listener of changes, on the UI thread, for as long as a widget lives. */
    public static void listen(Widget owner, IPropertyChangeListener listener) {
        Display display = owner.getDisplay();
        IPropertyChangeListener relay = event -> display.execute(() -> {
            if (!owner.isDisposed()) {
                listener.propertyChange(event);
            }
        });
        STORE.addPropertyChangeListener(relay);
        owner.addDisposeListener(event -> STORE.removePropertyChangeListener(relay));
    }

    public static Path dataFolder() {
        return Path.of(System.getProperty("minesweeper.home"));
    }

    /** Returns the rules for a new game on a level. */
    public static Rules rules(NamedLevel level) {
        return new Rules(
                isOn(QUESTION_MARKS), isOn(WIN_BY_FLAGS), isOn(TAKE_BACK), isOn(LEFT_CLICK_CHORDS), level.timeLimit());
    }

    /** Returns how a level is dealt that does not say so itself. */
    public static Dealing dealing() {
        Dealing chosen = new Dealing(STORE.getString(DEALING));
        return Dealers.all().contains(chosen) ? chosen : Dealing.SAFE;
    }

    public static boolean isDark() {
        return isDark(STORE.getString(APPEARANCE));
    }

    /** Tells whether a value of {@link #APPEARANCE} comes out dark. */
    public static boolean isDark(String appearance) {
        return appearance.equals("dark") || !appearance.equals("light") && Display.isSystemDarkTheme();
    }

    public static Charset replayCharset() {
        try {
            return Charset.forName(STORE.getString(REPLAY_CHARSET));
        } catch (IllegalArgumentException unknown) {
            return Charset.forName(STORE.getDefaultString(REPLAY_CHARSET));
        }
    }

    private static void save() {
        try {
            STORE.save();
        } catch (IOException e) {
            Notices.cannotKeep(
                    StoreException.diagnose(dataFolder().resolve("workspace")),
                    NLS.bind(Messages.cannotKeepPreferences, dataFolder(), e.getMessage()));
        }
    }
}
