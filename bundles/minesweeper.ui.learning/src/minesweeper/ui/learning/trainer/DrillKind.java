package minesweeper.ui.learning.trainer;

import java.util.Locale;

/** The drills that the trainer offers. The ids are stored. */
enum DrillKind {
    PATTERNS,
    CLEARING,
    OWN;

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
