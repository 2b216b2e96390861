package minesweeper.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import minesweeper.cli.output.Failure;
import minesweeper.cli.output.Terminal;
import minesweeper.engine.text.FileErrors;
import minesweeper.engine.text.Texts;

/**
 * What a command is handed from outside.
 *
 * @param home the data folder
 */
public record Context(Terminal terminal, Path home, ToIntFunction<List<String>> window, StoredPreferences preferences) {
    public Map<String, String> readPreferences() throws Failure {
        try {
            return preferences.read();
        } catch (IOException e) {
            throw new Failure(Texts.of(Context.class).get("preferences.unreadable", home, FileErrors.reason(e)));
        }
    }
}
