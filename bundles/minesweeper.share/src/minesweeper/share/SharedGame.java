package minesweeper.share;

import java.time.LocalDate;
import java.util.Optional;
import minesweeper.art.skins.Artwork;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Recording;

/**
 * All that leaves the computer when a game is shared.
 *
 * @param guesses the rule for guesses that it was played under, by which the coach judges it
 * @param level what the player calls the level, such as "Expert" or "Hexagons: Beginner"
 * @param name the player's, unless it is left out
 * @param date the day of the game, if known
 * @param practice whether something could have helped, which every form admits
 * @param dailyOf today, if the board is one of today's daily boards
 * @param dark whether what surrounds the board is dark
 */
public record SharedGame(
        Recording recording,
        Guesses guesses,
        String level,
        Optional<String> name,
        Optional<LocalDate> date,
        boolean practice,
        Optional<LocalDate> dailyOf,
        Artwork artwork,
        boolean dark) {
    public SharedGame {
        name = name.map(String::strip).filter(text -> !text.isEmpty());
    }

    /** Tells whether seeing the board could spoil it. A card then hides it, and a page opens covered. */
    public boolean spoils() {
        return dailyOf.isPresent();
    }

    public SharedGame withoutName() {
        return new SharedGame(recording, guesses, level, Optional.empty(), date, practice, dailyOf, artwork, dark);
    }

    /** Returns it for a player who wants the board on the card, even if it is today's. */
    public SharedGame revealed() {
        return new SharedGame(recording, guesses, level, name, date, practice, Optional.empty(), artwork, dark);
    }

    public SharedGame withRecording(Recording other) {
        return new SharedGame(other, guesses, level, name, date, practice, dailyOf, artwork, dark);
    }
}
