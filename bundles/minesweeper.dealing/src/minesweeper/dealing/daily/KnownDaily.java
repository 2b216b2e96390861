package minesweeper.dealing.daily;

import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.DailySize;

/** A daily board together with the day and the size that it is of. */
public record KnownDaily(LocalDate day, DailySize size, DailyBoard board) {
    /** Deals the board, so keep it off the UI thread. */
    public static KnownDaily of(LocalDate day, DailySize size) {
        return new KnownDaily(day, size, DailyBoard.of(day, size));
    }

    /**
     * Finds which of a day's boards has these mines, since a file or a pasted code does not say where they came from.
     * It deals the one of their size, so keep it off the UI thread.
     */
    public static Optional<KnownDaily> withMines(Minefield mines, LocalDate day) {
        return Stream.of(DailySize.values())
                .filter(size -> DailyBoard.levelOf(day, size).size().equals(mines.size()))
                .map(size -> of(day, size))
                .filter(daily -> daily.board.minefield().equals(mines))
                .findFirst();
    }
}
