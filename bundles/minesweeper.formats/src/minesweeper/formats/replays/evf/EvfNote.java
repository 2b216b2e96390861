package minesweeper.formats.replays.evf;

import java.util.Arrays;
import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import minesweeper.engine.play.Rules;

/**
 * What EVF has no field for, kept in its free-text distinguishing tag. No move depends on it, so other programs play
 * the same game without it.
 *
 * @param dealing empty where the file's mode says it all
 * @param timeLimitSeconds the limit that ended the game, or {@link Rules#NO_LIMIT}
 * @param pauses the indexes of the events after which the game was paused
 */
record EvfNote(String dealing, int timeLimitSeconds, BitSet pauses) {
    static final EvfNote NONE = new EvfNote("", Rules.NO_LIMIT, new BitSet());

    /** One is enough to mark the game as paused; these fit within the limit on texts. */
    private static final int MAX_PAUSES = 1000;

    private static final Pattern FORM = Pattern.compile("limit=(\\d{1,5}) pauses=([\\d,]*) dealing=(.*)");

    static EvfNote parse(String tag) {
        Matcher note = FORM.matcher(tag);
        if (!note.matches()) {
            return NONE;
        }
        BitSet pauses = new BitSet();
        Arrays.stream(note.group(2).split(","))
                .filter(index -> !index.isEmpty() && index.length() <= 7)
                .forEach(index -> pauses.set(Integer.parseInt(index)));
        return new EvfNote(note.group(3), Integer.parseInt(note.group(1)), pauses);
    }

    String tag() {
        if (equals(NONE)) {
            return "";
        }
        String indexes =
                pauses.stream().limit(MAX_PAUSES).mapToObj(Integer::toString).collect(Collectors.joining(","));
        return "limit=" + timeLimitSeconds + " pauses=" + indexes + " dealing=" + dealing;
    }
}
