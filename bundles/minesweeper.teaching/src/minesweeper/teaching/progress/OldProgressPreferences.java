package minesweeper.teaching.progress;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import minesweeper.store.progress.ProgressRecord;

/** Converts the preferences in which version 1.1.0 kept the lessons done and the trainer's sums. */
public final class OldProgressPreferences {
    private static final String LESSONS = "lessonsDone";
    private static final String TRAINER = "trainer.log";

    /** These can be removed from the preferences once their records are stored. */
    public static final List<String> KEYS = List.of(LESSONS, TRAINER);

    private OldProgressPreferences() {}

    /** The same preferences always give the same records, so converting twice adds nothing. */
    public static List<ProgressRecord> toRecords(Map<String, String> preferences) {
        List<ProgressRecord> records = new ArrayList<>();
        for (String id : preferences.getOrDefault(LESSONS, "").split(",")) {
            if (!id.isBlank()) {
                records.add(LessonsDone.recordOf(id.strip()));
            }
        }
        String sums = preferences.getOrDefault(TRAINER, "");
        if (!sums.isBlank()) {
            records.add(new ProgressRecord(StartingPoint.KIND, ProgressRecord.UNDATED, sums));
        }
        return records;
    }
}
