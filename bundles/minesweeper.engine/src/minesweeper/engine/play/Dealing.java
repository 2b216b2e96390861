package minesweeper.engine.play;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;

/**
 * How a game's mines are laid, at the first click and after it. Each has its own hero boards.
 *
 * @param id names the dealer. It is no enum, since plug-ins add their own
 * @param grade the one that was asked of a no-guess board, or null for any
 */
public record Dealing(String id, @Nullable Grade grade, Guesses guesses) {
    public static final Dealing SAFE = new Dealing("safe");
    public static final Dealing OPENING = new Dealing("opening");
    public static final Dealing NO_GUESS = new Dealing("no-guess");

    /** The mines came from a file. */
    public static final Dealing GIVEN = new Dealing("given");

    private static final Pattern ENCODED = Pattern.compile(
            "(.*?)(?:;grade=(easy|medium|hard|evil))?(?:;guesses=(fair|strict|lucky))?", Pattern.DOTALL);

    public Dealing(String id) {
        this(id, null, Guesses.REAL);
    }

    public static Dealing graded(Grade grade) {
        return new Dealing(NO_GUESS.id, grade, Guesses.REAL);
    }

    /** Reads what {@link #encode} wrote. Any other text is the id of a dealer. */
    public static Dealing decode(String text) {
        Matcher parts = ENCODED.matcher(text);
        if (!parts.matches()) {
            throw new IllegalStateException("The pattern takes every text");
        }
        String id = parts.group(1);
        Guesses guesses = Guesses.ofId(String.valueOf(parts.group(3))).orElse(Guesses.REAL);
        return Grade.ofId(String.valueOf(parts.group(2)))
                .map(grade -> new Dealing(id, grade, guesses))
                .orElseGet(() -> new Dealing(id, null, guesses));
    }

    /** Returns the text that is stored, such as {@code no-guess;grade=evil;guesses=strict}. A plain one is its id. */
    public String encode() {
        Grade asked = grade;
        return id
                + (asked == null ? "" : ";grade=" + asked.id())
                + (guesses == Guesses.REAL ? "" : ";guesses=" + guesses.id());
    }

    public Optional<Grade> askedGrade() {
        Grade asked = grade;
        return asked == null ? Optional.empty() : Optional.of(asked);
    }

    /** Returns the dealer alone, with any grade and real guesses. */
    public Dealing plain() {
        return new Dealing(id);
    }

    public Dealing with(Guesses newGuesses) {
        return new Dealing(id, grade, newGuesses);
    }

    @Override
    public String toString() {
        return encode();
    }
}
