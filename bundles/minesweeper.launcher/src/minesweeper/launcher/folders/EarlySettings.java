package minesweeper.launcher.folders;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import minesweeper.preferences.PreferenceNodes;

/** The preferences that are needed before Eclipse runs, or without it. */
public record EarlySettings(String language, String replayCharset) {
    public static EarlySettings read(Path home) {
        try {
            Map<String, String> settings = Workspace.in(home).readNode(PreferenceNodes.GAME);
            return new EarlySettings(settings.getOrDefault("language", ""), settings.getOrDefault("replayCharset", ""));
        } catch (IOException absentOrDamaged) {
            return new EarlySettings("", "");
        }
    }

    /** One of our two languages, with the system's region where that is the system's language. */
    public Locale locale(Locale system) {
        String wanted = language.isEmpty() ? system.getLanguage() : language;
        if (wanted.equals("zh")) {
            return Locale.SIMPLIFIED_CHINESE;
        }
        return system.getLanguage().equals("en") ? system : Locale.ENGLISH;
    }

    public void apply() {
        Locale.setDefault(locale(Locale.getDefault()));
        if (!replayCharset.isEmpty()) {
            System.setProperty("minesweeper.charset", replayCharset);
        }
    }
}
