package minesweeper.teaching.progress;

import java.time.Instant;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import minesweeper.store.progress.ProgressRecord;
import minesweeper.teaching.clearing.RoundFigure;
import minesweeper.teaching.clearing.RoundScore;

/** The rounds of clearing, from their records in any order. Records that cannot be read are passed over. */
public final class RoundHistory {
    public static final String KIND = "trainer-round";

    /** What is usual for a player is the mean of so many rounds. */
    public static final int USUAL_ROUNDS = 10;

    private final SortedMap<ProgressRecord, RoundScore> rounds = new TreeMap<>(TrainerHistory.BY_TIME);

    public RoundHistory(Collection<ProgressRecord> records) {
        records.forEach(this::add);
    }

    public static ProgressRecord recordOf(RoundScore score, Instant time) {
        String value = LongStream.of(
                        score.timeMs(),
                        score.bbbv(),
                        score.beatMs(),
                        score.pausesMs(),
                        score.leftBehind(),
                        score.wasted(),
                        score.slips(),
                        score.mines())
                .mapToObj(Long::toString)
                .collect(Collectors.joining(" "));
        return new ProgressRecord(KIND, time.toEpochMilli(), value);
    }

    public void add(ProgressRecord record) {
        if (!record.kind().equals(KIND)) {
            return;
        }
        try {
            Fields fields = new Fields(record.value());
            rounds.put(
                    record,
                    new RoundScore(
                            fields.count(),
                            fields.count(),
                            fields.count(),
                            fields.count(),
                            fields.count(),
                            fields.count(),
                            fields.count(),
                            fields.count()));
        } catch (IllegalArgumentException unreadable) {
            // It stays in the store, since a later version may have written it.
        }
    }

    /** Returns them oldest first. */
    public List<RoundScore> rounds() {
        return List.copyOf(rounds.values());
    }

    /** Returns the most 3BV a second of a round without a mine, or 0. */
    public double best() {
        return rounds.values().stream()
                .filter(RoundScore::isClean)
                .mapToDouble(RoundScore::bbbvPerSecond)
                .max()
                .orElse(0);
    }

    /** Returns each figure's mean over the latest rounds, or none before the first round. */
    public Map<RoundFigure, Double> usual() {
        List<RoundScore> latest = rounds().subList(Math.max(0, rounds.size() - USUAL_ROUNDS), rounds.size());
        Map<RoundFigure, Double> means = new EnumMap<>(RoundFigure.class);
        for (RoundFigure figure : RoundFigure.values()) {
            latest.stream().mapToDouble(figure::of).average().ifPresent(mean -> means.put(figure, mean));
        }
        return means;
    }
}
