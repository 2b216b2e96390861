package minesweeper.session.levels;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Level;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The level that a tab deals its new games from.
 *
 * @param isListed it was picked from the preferences, so later edits there apply to it
 * @param dealing a way of dealing asked for on top of the level's own, or null
 * @param guesses those asked for in place of the preference, or null
 * @param wishes those asked for on top of the level's own
 */
public record LevelChoice(
        NamedLevel picked,
        boolean isListed,
        @Nullable Dealing dealing,
        @Nullable Guesses guesses,
        Wishes wishes) {
    private static final String GUESSES = "guesses=";

    public static LevelChoice listed(NamedLevel level) {
        return new LevelChoice(level, true, null, null, Wishes.NONE);
    }

    public static LevelChoice custom(NamedLevel level) {
        return new LevelChoice(level, false, null, null, Wishes.NONE);
    }

    public static Optional<LevelChoice> decode(String text) {
        String[] fields = text.split("\t", 3);
        if (fields.length < 3) {
            return Optional.empty();
        }
        Dealing dealing = fields[1].isEmpty() ? null : Dealing.decode(fields[1]);
        Optional<Guesses> guesses = Stream.of(Guesses.values())
                .filter(one -> fields[0].contains(GUESSES + one.id()))
                .findFirst();
        try {
            Wishes wishes = Wishes.decode(fields[0]);
            return NamedLevel.decode(fields[2])
                    .map(level -> new LevelChoice(level, fields[0].startsWith("listed"), dealing, null, wishes))
                    .map(choice -> guesses.map(choice::withGuesses).orElse(choice));
        } catch (IllegalArgumentException spoilt) {
            return Optional.empty();
        }
    }

    public String encode() {
        Dealing asked = dealing;
        Guesses rule = guesses;
        String kind =
                (isListed ? "listed " : "custom ") + (rule == null ? "" : GUESSES + rule.id() + " ") + wishes.encode();
        return kind.strip() + "\t" + (asked == null ? "" : asked.encode()) + "\t" + picked.encode();
    }

    public LevelChoice withDealing(@Nullable Dealing newDealing) {
        return new LevelChoice(picked, isListed, newDealing, guesses, wishes);
    }

    public LevelChoice withGuesses(@Nullable Guesses newGuesses) {
        return new LevelChoice(picked, isListed, dealing, newGuesses, wishes);
    }

    /** Returns what a game on it is ranked under, given the levels and the dealing that the preferences have. */
    public Level level(List<NamedLevel> listed, Dealing usual) {
        Guesses rule = guesses;
        return among(listed).level(rule == null ? usual : usual.with(rule));
    }

    public LevelChoice withWishes(Wishes newWishes) {
        return new LevelChoice(picked, isListed, dealing, guesses, newWishes);
    }

    /** Returns the level as it stands among those of the preferences, following a renamed one by its size. */
    public NamedLevel among(List<NamedLevel> listed) {
        List<NamedLevel> levels = isListed ? listed : List.of();
        NamedLevel level = levels.stream()
                .filter(picked::isSameAs)
                .findFirst()
                .or(() -> levels.stream()
                        .filter(other -> other.size().equals(picked.size()))
                        .filter(other -> other.gradeInLabel().isEmpty()
                                || picked.gradeInLabel().isPresent())
                        .findFirst())
                .orElse(picked);
        return (dealing == null ? level : level.withDealing(dealing)).withWishes(wishes.over(level.wishes()));
    }
}
