package minesweeper.engine.play;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.engine.text.Texts;

/** How much reasoning a no-guess board takes. The ids are stored, so they never change. */
public enum Grade {
    EASY,
    MEDIUM,
    HARD,
    EVIL;

    private static final Texts TEXTS = Texts.of(Grade.class);

    public static Optional<Grade> ofId(String id) {
        return Stream.of(values()).filter(grade -> grade.id().equals(id)).findFirst();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns a word for the player. */
    public String label() {
        return TEXTS.get("grade." + id());
    }
}
