package minesweeper.session.levels;

import java.util.List;
import java.util.Optional;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Shape;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.Level;
import minesweeper.engine.play.Rules;
import minesweeper.engine.text.Texts;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A level as the player sets it up.
 *
 * @param name empty for a level that goes by its standard name or its size
 * @param timeLimit in seconds, or {@link Rules#NO_LIMIT}
 * @param dealing null to follow the one that was chosen last
 */
public record NamedLevel(
        String name,
        BoardSize size,
        int timeLimit,
        @Nullable Dealing dealing,
        Wishes wishes) {
    public static final List<BoardSize> STANDARD =
            List.of(BoardSize.BEGINNER, BoardSize.INTERMEDIATE, BoardSize.EXPERT);

    public static final int LONGEST_NAME = 60;

    private static final Texts TEXTS = Texts.of(NamedLevel.class);

    public NamedLevel {
        name = name.replaceAll("\\p{Cntrl}|\\R", " ").strip();
    }

    public NamedLevel(String name, BoardSize size, int timeLimit, @Nullable Dealing dealing) {
        this(name, size, timeLimit, dealing, Wishes.NONE);
    }

    public static NamedLevel of(BoardSize size) {
        return new NamedLevel("", size, Rules.defaultTimeLimit(size), null);
    }

    /** Reads what {@link #encode} wrote; a line that was spoilt gives nothing. */
    public static Optional<NamedLevel> decode(String line) {
        String[] fields = line.split("\t", -1);
        if (fields.length < 4) {
            return Optional.empty();
        }
        try {
            int limit = fields[1].equals("0") ? Rules.NO_LIMIT : Rules.parseTimeLimit(fields[1]);
            Dealing dealing = fields[2].isEmpty() ? null : Dealing.decode(fields[2]);
            Wishes wishes = fields.length > 4 ? Wishes.decode(fields[4]) : Wishes.NONE;
            return Optional.of(new NamedLevel(fields[3], BoardSize.parse(fields[0]), limit, dealing, wishes));
        } catch (IllegalArgumentException spoilt) {
            return Optional.empty();
        }
    }

    /** Returns size, time limit, dealing, name and any wishes, with tabs between them. */
    public String encode() {
        Dealing own = dealing;
        return size + "\t" + timeLimit + "\t" + (own == null ? "" : own.encode()) + "\t" + name
                + (wishes.isEmpty() ? "" : "\t" + wishes.encode());
    }

    public String label() {
        return name.isEmpty()
                ? label(size) + gradeInLabel().map(grade -> " " + grade.label()).orElse("")
                : name;
    }

    /** Returns the grade of a level that has no name, and so goes by its size and that grade. */
    public Optional<Grade> gradeInLabel() {
        Dealing own = dealing;
        return own == null || !name.isEmpty() || isStandard() ? Optional.empty() : own.askedGrade();
    }

    /** Returns a standard level's name, or else width, height and mines, with its shape unless that is the classic one. */
    public static String label(BoardSize size) {
        int standard = size.shape().levels().indexOf(size);
        String plain = standard < 0
                ? size.width() + "×" + size.height() + "/" + size.mines()
                : TEXTS.get(List.of("beginner", "intermediate", "expert").get(standard));
        return size.isSquare() ? plain : TEXTS.get("levelOfShape", size.shape().label(), plain);
    }

    /** Tells whether this is Beginner, Intermediate or Expert, whose name and size are fixed. */
    public boolean isStandard() {
        return name.isEmpty() && STANDARD.contains(size);
    }

    /** Tells whether another is this level, perhaps with changes that its label does not show. */
    public boolean isSameAs(NamedLevel other) {
        return name.equals(other.name)
                && size.equals(other.size)
                && gradeInLabel().equals(other.gradeInLabel());
    }

    public NamedLevel withShape(Shape shape) {
        BoardSize shaped = new BoardSize(size.width(), size.height(), size.mines(), shape);
        return new NamedLevel(name, shaped, timeLimit, dealing, wishes);
    }

    public NamedLevel withDealing(@Nullable Dealing newDealing) {
        return new NamedLevel(name, size, timeLimit, newDealing, wishes);
    }

    public NamedLevel withWishes(Wishes newWishes) {
        return new NamedLevel(name, size, timeLimit, dealing, newWishes);
    }

    /** Returns what a game on it is ranked under, given the dealing that was chosen last. */
    public Level level(Dealing usual) {
        Dealing own = dealing;
        return new Level(size, own == null ? usual : own.with(usual.guesses()));
    }
}
