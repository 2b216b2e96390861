package minesweeper.engine.play;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.engine.text.Texts;

/** Why a game is practice, and so never ranked. The ids are stored, so they never change. */
public enum PracticeReason {
    /** The mines came from a file or the clipboard. */
    GIVEN,
    SEEDED,
    /** Its level asked for a range of 3BV. */
    CHOSEN_BBBV,
    /** The board had been played before. */
    REPEATED,
    /** It began in the middle of a replay or an exercise. */
    PLAYED_ON,
    /** It is a day's board, which counts in the calendar instead. */
    DAILY,
    RACE,
    AUTOPLAY,
    /** Nobody played it: its clicks were worked out from the mines. */
    COMPUTED,
    HINT,
    /** The odds were shown, or a plug-in's overlay that helps. */
    OVERLAY,
    UNDO,
    /** Flags were placed for the player. */
    AUTO_FLAGS,
    /** Its position or its mines left the tab, by the clipboard, a file or the position editor. */
    EXPORTED,
    /** It came back after a crash, so moves may be missing that showed the player a mine. */
    CRASHED,
    /** It came back from a file that could not be changed, and so could come back again. */
    UNSAVED,
    /** Its replay file says that the player saw the odds, or had the boards filtered. */
    UNFAIR,
    /** An earlier release or a replay file says no more than that it was practice. */
    UNSTATED;

    private static final Texts TEXTS = Texts.of(PracticeReason.class);

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns a few words for the player. */
    public String label() {
        return TEXTS.get("practice." + id());
    }

    /** Returns the ids with commas between them. */
    public static String encode(Set<PracticeReason> reasons) {
        return reasons.stream().sorted().map(PracticeReason::id).collect(Collectors.joining(","));
    }

    /** Reads what {@link #encode} wrote. A practice game with no reason that this release knows is {@link #UNSTATED}. */
    public static Set<PracticeReason> decode(boolean practice, String ids) {
        if (!practice) {
            return Set.of();
        }
        EnumSet<PracticeReason> reasons = EnumSet.noneOf(PracticeReason.class);
        Stream.of(values())
                .filter(reason -> Stream.of(ids.split(",")).anyMatch(reason.id()::equals))
                .forEach(reasons::add);
        return reasons.isEmpty() ? Set.of(UNSTATED) : Collections.unmodifiableSet(reasons);
    }

    /** Returns the labels of the reasons that are known, which may be none. */
    public static String list(Set<PracticeReason> reasons) {
        return reasons.stream()
                .filter(reason -> reason != UNSTATED)
                .sorted()
                .map(PracticeReason::label)
                .collect(Collectors.joining(TEXTS.get("listSeparator")));
    }

    /** Returns "Practice" with the reasons that are known, or nothing for a game that has none. */
    public static String describe(Set<PracticeReason> reasons) {
        String known = list(reasons);
        if (known.isEmpty()) {
            return reasons.isEmpty() ? "" : UNSTATED.label();
        }
        return TEXTS.get("practiceBecause", known);
    }
}
