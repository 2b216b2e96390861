package minesweeper.session.levels;

import java.util.List;
import java.util.Optional;
import minesweeper.engine.play.Dealing;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The level that a tab deals its new games from.
 *
 * @param isListed it was picked from the preferences, so later edits there apply to it
 * @param dealing a way of dealing asked for on top of the level's own, or null
 */
public record LevelChoice(
        NamedLevel picked, boolean isListed, @Nullable Dealing dealing) {
    public static LevelChoice listed(NamedLevel level) {
        return new LevelChoice(level, true, null);
    }

    public static LevelChoice custom(NamedLevel level) {
        return new LevelChoice(level, false, null);
    }

    public static Optional<LevelChoice> decode(String text) {
        String[] fields = text.split("\t", 3);
        if (fields.length < 3) {
            return Optional.empty();
        }
        Dealing dealing = fields[1].isEmpty() ? null : new Dealing(fields[1]);
        return NamedLevel.decode(fields[2]).map(level -> new LevelChoice(level, fields[0].equals("listed"), dealing));
    }

    public String encode() {
        Dealing asked = dealing;
        return (isListed ? "listed" : "custom") + "\t" + (asked == null ? "" : asked.id()) + "\t" + picked.encode();
    }

    public LevelChoice withDealing(@Nullable Dealing newDealing) {
        return new LevelChoice(picked, isListed, newDealing);
    }

    /** Returns the level as it stands among those of the preferences, following a renamed one by its size. */
    public NamedLevel among(List<NamedLevel> listed) {
        List<NamedLevel> levels = isListed ? listed : List.of();
        NamedLevel level = levels.stream()
                .filter(picked::isSameAs)
                .findFirst()
                .or(() -> levels.stream()
                        .filter(other -> other.size().equals(picked.size()))
                        .findFirst())
                .orElse(picked);
        return dealing == null ? level : level.withDealing(dealing);
    }
}
