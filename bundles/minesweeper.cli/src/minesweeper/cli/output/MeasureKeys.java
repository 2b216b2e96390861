package minesweeper.cli.output;

import java.util.OptionalDouble;
import minesweeper.engine.stats.BoardStats;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.stats.Measure;
import org.eclipse.jdt.annotation.Nullable;

/** The JSON keys that {@code stats} and {@code history} share. */
public final class MeasureKeys {
    private MeasureKeys() {}

    /** Puts a board's measures, and a game's, which are null where there is only a board. */
    public static void addTo(Json object, BoardStats board, @Nullable GameStats game) {
        object.put("result", game == null ? null : game.status().result());
        for (Measure measure : Measure.values()) {
            OptionalDouble value = game == null ? measure.of(board) : measure.of(game);
            object.put(
                    measure.key(),
                    measure.isWhole() && value.isPresent() ? (Object) (long) value.getAsDouble() : value);
        }
        object.put("usedFlags", game == null ? null : game.usedFlags())
                .put("paused", game == null ? null : game.paused());
    }
}
