package minesweeper.coach.history;

import java.util.List;
import java.util.Optional;
import minesweeper.coach.time.TimeSplit;

/** How a player clears a board, as the mean of some games. A lost one counts as if it had gone on at its pace. */
public record Form(int games, double bbbv, TimeSplit split) {
    public static Optional<Form> of(List<GameTimes> games) {
        if (games.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new Form(
                games.size(),
                games.stream().mapToInt(GameTimes::bbbv).average().orElseThrow(),
                TimeSplit.mean(games.stream()
                        .map(game -> game.split().times(game.toWhole()))
                        .toList())));
    }

    /** Returns what this form takes on a board of another 3BV. */
    public TimeSplit on(double otherBbbv) {
        return split.moved(bbbv, otherBbbv);
    }

    /** Returns what this form would have taken to get as far as a game did, on that game's board. */
    public TimeSplit inPlaceOf(GameTimes game) {
        return on(game.bbbv()).times(1 / game.toWhole());
    }
}
