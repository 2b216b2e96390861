package minesweeper.teaching.progress;

import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import minesweeper.store.progress.ProgressRecord;
import minesweeper.teaching.drills.OwnPosition;
import minesweeper.teaching.drills.OwnQueue;
import minesweeper.teaching.drills.Result;

/** The latest answer to each of the player's own positions, from their records in any order. */
public final class OwnAnswers {
    public static final String KIND = "trainer-own";

    private final Map<String, OwnQueue.Answer> latest = new HashMap<>();

    public OwnAnswers(Collection<ProgressRecord> records) {
        records.forEach(this::add);
    }

    public static ProgressRecord recordOf(OwnPosition position, Result result, Instant time) {
        String value = position.key() + " " + TrainerHistory.verdict(result) + " " + result.timeMs();
        return new ProgressRecord(KIND, time.toEpochMilli(), value);
    }

    public void add(ProgressRecord record) {
        if (!record.kind().equals(KIND)) {
            return;
        }
        try {
            Fields fields = new Fields(record.value());
            latest.merge(
                    fields.word(),
                    new OwnQueue.Answer(TrainerHistory.isRight(fields.word()), record.date()),
                    BinaryOperator.maxBy(
                            Comparator.comparingLong(OwnQueue.Answer::date).thenComparing(OwnQueue.Answer::right)));
        } catch (IllegalArgumentException unreadable) {
            // It stays in the store, since a later version may have written it.
        }
    }

    public OwnQueue queue(List<OwnPosition> positions) {
        return new OwnQueue(positions, latest);
    }

    public boolean isSolved(OwnPosition position) {
        return latest.getOrDefault(position.key(), new OwnQueue.Answer(false, 0))
                .right();
    }
}
