package minesweeper.formats.replays;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.GameId;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.InputLog;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.Limits;
import org.eclipse.jdt.annotation.Nullable;

/** Collects the inputs that a reader finds, and makes the replay of them. */
public final class ReplayBuilder {
    private final InputLog log = new InputLog();
    private long lastMs = Long.MIN_VALUE;
    private boolean stepsBack;

    public void add(long timeMs, InputKind kind, int x, int y) throws FormatException {
        Limits.checkEvents(log.size() + 1);
        log.add(new Input(timeMs, kind, x, y));
        stepsBack |= timeMs < lastMs;
        lastMs = timeMs;
    }

    public int size() {
        return log.size();
    }

    public List<Input> asRead() {
        return log.snapshot();
    }

    /** Makes a recording under the rules that other programs play by. */
    public Recording recording(Minefield mines, boolean questionMarks, int cellSize) throws FormatException {
        return recording(mines, Rules.TOURNAMENT.withQuestionMarks(questionMarks), cellSize);
    }

    public Recording recording(Minefield mines, Rules rules, int cellSize) throws FormatException {
        if (cellSize == 0) {
            throw FormatException.of("noCellSize");
        }
        return new Recording(mines, rules, cellSize, stepsBack ? inOrder() : asRead());
    }

    /** Real files have times that step back. The order is right, so each time is lowered to the one after it. */
    private List<Input> inOrder() {
        List<Input> inputs = asRead();
        long[] times = new long[inputs.size()];
        long next = Long.MAX_VALUE;
        for (int i = times.length - 1; i >= 0; i--) {
            next = Math.min(next, inputs.get(i).timeMs());
            times[i] = next;
        }
        InputLog mended = new InputLog();
        for (int i = 0; i < times.length; i++) {
            mended.add(inputs.get(i).at(times[i]));
        }
        return mended.snapshot();
    }

    public static GameFile.Played replay(Recording recording, Mode mode, PlayerName player, @Nullable Instant date) {
        return replay(recording, mode, player, date, Optional.empty());
    }

    public static GameFile.Played replay(
            Recording recording, Mode mode, PlayerName player, @Nullable Instant date, Optional<GameId> id) {
        return new GameFile.Played(
                new Replay(recording, mode.dealing(), player.text(), date, mode.practiceReasons(), id),
                player.warnings());
    }
}
