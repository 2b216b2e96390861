package minesweeper.ui.board.settings;

import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Rules;
import org.eclipse.core.runtime.preferences.AbstractPreferenceInitializer;
import org.eclipse.core.runtime.preferences.DefaultScope;
import org.osgi.service.prefs.Preferences;

/** What a new player starts with. A switch that is not named here is off. */
public final class Defaults extends AbstractPreferenceInitializer {
    @Override
    public void initializeDefaultPreferences() {
        Preferences node = DefaultScope.INSTANCE.getNode(Settings.NODE);
        node.putBoolean(Settings.QUESTION_MARKS, Rules.CLASSIC.questionMarks());
        node.putBoolean(Settings.WIN_BY_FLAGS, Rules.CLASSIC.winByFlags());
        node.putBoolean(Settings.TAKE_BACK, Rules.CLASSIC.takeBack());
        node.put(Settings.DEALING, Dealing.SAFE.id());
        node.putBoolean(Settings.PAUSE_WITHOUT_FOCUS, true);
        node.put(Settings.SKIN, "classic");
        node.put(Settings.APPEARANCE, "system");
        node.putBoolean(Settings.END_MESSAGE, true);
        node.putBoolean(Settings.ANIMATIONS, true);
        node.put(Settings.REPLAY_CHARSET, "GB18030");
        node.put(Settings.LEVELS, NamedLevels.encode(NamedLevels.defaults()));
    }
}
