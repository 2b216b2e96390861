package minesweeper.store.tabs;

import java.util.List;
import java.util.Map;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputLog;
import minesweeper.engine.play.Rules;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An open tab's game, finished or not.
 *
 * @param id letters, digits, hyphens and underscores, since it names a file
 * @param gameKey changes whenever the inputs are not a continuation of those last saved
 * @param minefield null before the mines are laid
 * @param attributes small values that only the window understands
 */
public record SavedTab(
        String id,
        long gameKey,
        BoardSize size,
        Rules rules,
        int cellSize,
        @Nullable Minefield minefield,
        List<Input> inputs,
        long clockMs,
        Map<String, String> attributes) {
    public SavedTab {
        inputs = InputLog.immutable(inputs);
        attributes = Map.copyOf(attributes);
    }
}
