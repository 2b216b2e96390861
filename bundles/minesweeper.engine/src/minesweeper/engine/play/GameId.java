package minesweeper.engine.play;

import java.util.HexFormat;
import java.util.Optional;

/** What tells a game from every other, from its start and on every computer that it is copied to. */
public record GameId(long value) {
    /** Reads what {@link #toString} wrote. Any other text gives nothing. */
    public static Optional<GameId> parse(String text) {
        return text.matches("\\p{XDigit}{16}")
                ? Optional.of(new GameId(HexFormat.fromHexDigitsToLong(text)))
                : Optional.empty();
    }

    /** Returns sixteen hexadecimal digits. */
    @Override
    public String toString() {
        return HexFormat.of().toHexDigits(value);
    }
}
