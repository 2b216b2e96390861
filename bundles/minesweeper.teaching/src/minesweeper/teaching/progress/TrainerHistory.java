package minesweeper.teaching.progress;

import java.time.ZonedDateTime;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import minesweeper.store.progress.ProgressRecord;
import minesweeper.teaching.drills.DatedResult;
import minesweeper.teaching.drills.Result;
import minesweeper.teaching.drills.Sprint;
import minesweeper.teaching.drills.TrainingLog;

/**
 * The trainer's records, and the {@link TrainingLog} that follows from them. The log depends only on which records were
 * added, not on their order or on how often. Records that cannot be read are passed over.
 */
public final class TrainerHistory {
    private static final String ANSWER = "trainer-answer";
    private static final String SPRINT = "trainer-sprint";
    private static final String RIGHT = "right";
    private static final String WRONG = "wrong";
    public static final List<String> KINDS = List.of(StartingPoint.KIND, ANSWER, SPRINT);

    static final Comparator<ProgressRecord> BY_TIME =
            Comparator.comparingLong(ProgressRecord::date).thenComparing(ProgressRecord::value);

    private final NavigableMap<ProgressRecord, DatedResult> answers = new TreeMap<>(BY_TIME);
    private StartingPoint start = StartingPoint.NONE;
    private int bestSprint;
    private TrainingLog log = TrainingLog.EMPTY;

    public TrainerHistory(Collection<ProgressRecord> records) {
        records.forEach(this::read);
        log = replayed();
    }

    /**
     * The record holds the player's own calendar day, so that it falls in the same week in every time zone.
     *
     * @param unique any number that tells this answer from an equal one in the same millisecond
     */
    public static ProgressRecord recordOf(Result result, ZonedDateTime time, long unique) {
        String value = String.join(
                " ",
                result.pattern().id(),
                Integer.toString(result.difficulty()),
                verdict(result),
                Long.toString(result.timeMs()),
                time.toLocalDate().toString(),
                Long.toUnsignedString(unique, Character.MAX_RADIX));
        return new ProgressRecord(ANSWER, time.toInstant().toEpochMilli(), value);
    }

    public static ProgressRecord recordOf(Sprint sprint, ZonedDateTime time) {
        return new ProgressRecord(SPRINT, time.toInstant().toEpochMilli(), sprint.score() + " " + sprint.misses());
    }

    public TrainingLog log() {
        return log.withSprint(bestSprint);
    }

    public void add(ProgressRecord record) {
        StartingPoint startBefore = start;
        int answersBefore = answers.size();
        read(record);
        boolean newAnswer = answers.size() > answersBefore;
        if (newAnswer && answers.lastKey().equals(record)) {
            log = log.after(List.of(answers.lastEntry().getValue()));
        } else if (newAnswer || !start.equals(startBefore)) {
            log = replayed();
        }
    }

    private TrainingLog replayed() {
        return start.log().after(answers.values());
    }

    private void read(ProgressRecord record) {
        try {
            switch (record.kind()) {
                case ANSWER -> answers.put(record, answer(new Fields(record.value())));
                case SPRINT -> bestSprint = Math.max(bestSprint, new Fields(record.value()).count());
                case StartingPoint.KIND -> consider(StartingPoint.read(record.value()));
                default -> {}
            }
        } catch (IllegalArgumentException unreadable) {
            // It stays in the store, since a later version may have written it.
        }
    }

    private void consider(StartingPoint other) {
        // A best score stands even if the rest of its starting point does not.
        bestSprint = Math.max(bestSprint, other.log().bestSprint());
        if (StartingPoint.BY_ANSWERS.compare(other, start) > 0) {
            start = other;
        }
    }

    private static DatedResult answer(Fields fields) {
        Result result = new Result(
                fields.pattern(), (int) fields.number(Fields.LARGEST_RATING), isRight(fields.word()), fields.count());
        return new DatedResult(result, fields.day());
    }

    static String verdict(Result result) {
        return result.right() ? RIGHT : WRONG;
    }

    static boolean isRight(String verdict) {
        if (!verdict.equals(RIGHT) && !verdict.equals(WRONG)) {
            throw new IllegalArgumentException(verdict);
        }
        return verdict.equals(RIGHT);
    }
}
