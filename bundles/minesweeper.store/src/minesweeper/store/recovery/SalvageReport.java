package minesweeper.store.recovery;

import java.util.StringJoiner;
import minesweeper.engine.text.Texts;

/**
 * What could be read from a database.
 *
 * @param games those that were read, whole or not
 * @param lost those that are known to have been there, and could not be read
 * @param withoutRecording those that keep their figures, and cannot be watched
 * @param rebuilt those whose row was lost or cannot be trusted, and that count as practice from now on
 * @param counted false if more may be lost than are known
 * @param progressIsWhole false if lessons, answers or days of the calendar may be missing
 */
public record SalvageReport(
        int games, int lost, int withoutRecording, int rebuilt, boolean counted, boolean progressIsWhole) {
    private static final Texts TEXTS = Texts.of(SalvageReport.class);

    public boolean isWhole() {
        return counted && harmed() == 0;
    }

    public int harmed() {
        return lost + withoutRecording + rebuilt + (progressIsWhole ? 0 : 1);
    }

    /** Returns the figures as sentences for the player. */
    public String describe() {
        StringJoiner text = new StringJoiner("\n");
        text.add(TEXTS.get("salvage.kept", games));
        if (lost > 0) {
            text.add(TEXTS.get("salvage.lost", lost));
        }
        if (!counted) {
            text.add(TEXTS.get("salvage.uncounted"));
        }
        if (withoutRecording > 0) {
            text.add(TEXTS.get("salvage.withoutRecording", withoutRecording));
        }
        if (rebuilt > 0) {
            text.add(TEXTS.get("salvage.rebuilt", rebuilt));
        }
        if (!progressIsWhole) {
            text.add(TEXTS.get("salvage.progress"));
        }
        return text.toString();
    }
}
