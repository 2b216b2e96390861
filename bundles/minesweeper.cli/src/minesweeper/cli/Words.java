package minesweeper.cli;

import java.time.Instant;
import java.util.List;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Status;
import minesweeper.engine.text.Numerals;
import minesweeper.store.StoredGame;
import org.eclipse.jdt.annotation.Nullable;

/** Values as people read them. */
final class Words {
    static final String NO_VALUE = "-";

    private static final List<Dealing> OWN_DEALINGS =
            List.of(Dealing.SAFE, Dealing.OPENING, Dealing.NO_GUESS, Dealing.GIVEN);

    private Words() {}

    static String level(BoardSize size) {
        if (size.equals(BoardSize.BEGINNER)) {
            return Messages.get("beginner");
        }
        if (size.equals(BoardSize.INTERMEDIATE)) {
            return Messages.get("intermediate");
        }
        return size.equals(BoardSize.EXPERT) ? Messages.get("expert") : size.toString();
    }

    static String dealing(Dealing dealing) {
        Grade grade = dealing.grade();
        String way = OWN_DEALINGS.contains(dealing.plain()) ? Messages.get("dealing." + dealing.id()) : dealing.id();
        return grade == null ? way : way + " · " + grade.label();
    }

    static String guesses(Dealing dealing) {
        return Messages.get("guesses." + dealing.guesses().id());
    }

    static String result(Status status) {
        return Messages.get("result." + status.result());
    }

    static String player(String name) {
        return name.isEmpty() ? Messages.get("anonymous") : name;
    }

    /** In this machine's time zone. */
    static String date(@Nullable Instant date) {
        return date == null ? NO_VALUE : Numerals.minute(date);
    }

    static String decimal(double value) {
        return Numerals.decimal(value, 2);
    }

    static String decimal(OptionalDouble value) {
        return value.isEmpty() ? NO_VALUE : decimal(value.getAsDouble());
    }

    static String percent(OptionalDouble share) {
        return share.isEmpty() ? NO_VALUE : Numerals.percent(share.getAsDouble());
    }

    /** Says what sets a game apart from a plain ranked one. */
    static String notes(StoredGame game) {
        StringJoiner notes = new StringJoiner(Messages.get("listSeparator"));
        if (game.practice()) {
            notes.add(PracticeReason.describe(game.practiceReasons()));
        }
        addIf(game.imported(), "note.imported", notes);
        addIf(game.stats().status() == Status.WON_BY_FLAGS, "note.byFlags", notes);
        addIf(game.stats().paused(), "note.paused", notes);
        return notes.toString();
    }

    private static void addIf(boolean applies, String key, StringJoiner notes) {
        if (applies) {
            notes.add(Messages.get(key));
        }
    }

    static String cell(BoardSize size, int cell) {
        return size.x(cell) + "," + size.y(cell);
    }
}
