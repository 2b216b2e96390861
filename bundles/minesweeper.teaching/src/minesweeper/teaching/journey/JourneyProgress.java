package minesweeper.teaching.journey;

import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import minesweeper.store.progress.ProgressRecord;
import minesweeper.teaching.progress.LessonsDone;

/** How far a player is on the journey. It depends on the set of records and not on their order. Immutable. */
public final class JourneyProgress {
    private static final String KIND = "stage";

    /** Of the records that it is worked out from. */
    public static final List<String> KINDS = List.of(KIND, LessonsDone.KIND);

    private static final Pattern VALUE = Pattern.compile("(\\S+) ([0-3]) (\\d{1,9}) (\\d{1,18})(?: .*)?");

    public static final JourneyProgress NONE = of(List.of(), Map.of());

    private final List<ProgressRecord> records;
    private final Map<Milestone, Long> milestones;
    private final Map<Stage, Score> best = new HashMap<>();

    /** When each stage but the milestones was first done. Lessons of 1.1.0 have no date. */
    private final Map<Stage, Long> firstDone = new HashMap<>();

    private JourneyProgress(List<ProgressRecord> records, Map<Milestone, Long> milestones) {
        this.records = records;
        this.milestones = milestones;
        records.stream().filter(record -> record.kind().equals(KIND)).forEach(this::read);
        LessonsDone.of(records).lessons().stream().map(LessonStage::new).forEach(lesson -> {
            best.putIfAbsent(lesson, Score.DONE);
            firstDone.putIfAbsent(lesson, ProgressRecord.UNDATED);
        });
        milestones.forEach((milestone, timeMs) -> best.put(milestone, new Score(0, 0, timeMs)));
    }

    /**
     * Passes over records of other kinds, and those that only a later version understands.
     *
     * @param milestones as {@link Milestone#reachedIn} gives them
     */
    public static JourneyProgress of(Collection<ProgressRecord> records, Map<Milestone, Long> milestones) {
        return new JourneyProgress(List.copyOf(records), Map.copyOf(milestones));
    }

    private void read(ProgressRecord record) {
        Matcher fields = VALUE.matcher(record.value());
        if (fields.matches()) {
            Score score = new Score(
                    Integer.parseInt(fields.group(2)),
                    Integer.parseInt(fields.group(3)),
                    Long.parseLong(fields.group(4)));
            Journey.named(fields.group(1))
                    .filter(stage -> !(stage instanceof Milestone))
                    .ifPresent(stage -> {
                        best.merge(stage, score, (one, other) -> one.better(other, stage));
                        firstDone.merge(stage, record.date(), Math::min);
                    });
        }
    }

    /** Returns what is to be stored of a stage that has just been done, which is nothing unless it went better. */
    public List<ProgressRecord> recordsOf(Stage stage, Score score, Instant now) {
        if (best(stage).filter(old -> old.better(score, stage).equals(old)).isPresent()) {
            return List.of();
        }
        ProgressRecord result = new ProgressRecord(
                KIND,
                now.toEpochMilli(),
                stage.id() + " " + score.stars() + " " + score.clicks() + " " + score.timeMs());
        return stage instanceof LessonStage ? List.of(result, LessonsDone.recordOf(stage.id())) : List.of(result);
    }

    public JourneyProgress with(List<ProgressRecord> more) {
        return of(Stream.concat(records.stream(), more.stream()).toList(), milestones);
    }

    public boolean isDone(Stage stage) {
        return best.containsKey(stage);
    }

    public Optional<Score> best(Stage stage) {
        return isDone(stage) ? Optional.of(best.get(stage)) : Optional.empty();
    }

    /** Returns the stages that are done, in the order of the map. */
    public List<Stage> done() {
        return Journey.STAGES.stream().filter(this::isDone).toList();
    }

    /** Returns the stages that totals are of. Those of the shapes join them once the player has begun one. */
    public List<Stage> counted() {
        return hasBegunShapes() ? Journey.STAGES : Journey.CLASSIC;
    }

    /** As {@link #counted}, for a player who stands on a stage. Standing on a shape is enough to count them. */
    public List<Stage> countedAt(Stage stage) {
        return Journey.isClassic(stage) ? counted() : Journey.STAGES;
    }

    /** Returns how many of the {@link #counted} stages are done. */
    public int countDone() {
        return (int) counted().stream().filter(this::isDone).count();
    }

    public boolean hasFinishedClassic() {
        return Journey.CLASSIC.stream().allMatch(this::isDone);
    }

    /** Tells whether a lesson or puzzle of a shape is done. A win in a game of that shape begins nothing. */
    public boolean hasBegunShapes() {
        return !firstDone.keySet().stream().allMatch(Journey::isClassic);
    }

    public int stars() {
        return starsIn(Journey.STAGES);
    }

    /** Returns the stars that there are to win. */
    public int mostStars() {
        return Journey.starsIn(counted());
    }

    public int starsIn(List<Stage> stages) {
        return stages.stream()
                .flatMap(stage -> best(stage).stream())
                .mapToInt(Score::stars)
                .sum();
    }

    /**
     * Returns the stage to play now, unless all are done. The journey goes on from the stage that was last done for the
     * first time, so it follows someone who skips ahead or turns back, but not someone who only goes back for a star.
     * Until the classic road is finished, it stays on a shape only for the rest of the chapter that the player chose.
     */
    public Optional<Stage> next() {
        Optional<Stage> latest = latestOf(Journey.STAGES);
        if (hasFinishedClassic()) {
            return firstLeft(Journey.STAGES, latest.orElseThrow());
        }
        return latest.filter(stage -> !Journey.isClassic(stage))
                .flatMap(stage -> laterLeft(Journey.chapterOf(stage).stages(), stage))
                .or(this::nextClassic);
    }

    private Optional<Stage> nextClassic() {
        Optional<Stage> latest = latestOf(Journey.CLASSIC);
        if (latest.isPresent()) {
            return nextAfter(latest.get());
        }
        // Someone who has won more than Beginner has nothing to learn in the first chapter.
        boolean seasoned = isDone(Milestone.INTERMEDIATE) || isDone(Milestone.EXPERT);
        return seasoned ? nextAfter(Milestone.BEGINNER) : Optional.of(new LessonZero());
    }

    private Optional<Stage> latestOf(List<Stage> stages) {
        return stages.stream()
                .filter(firstDone::containsKey)
                .max(Comparator.comparing((Stage stage) -> firstDone.get(stage)).thenComparing(Journey::numberOf));
    }

    /**
     * Returns the first stage after one that is not done, or else one that was left out. From the classic road it never
     * leads to a shape, and after the last shape it leads back to where that road was left.
     */
    public Optional<Stage> nextAfter(Stage stage) {
        if (Journey.isClassic(stage)) {
            return firstLeft(Journey.CLASSIC, stage);
        }
        return laterLeft(Journey.STAGES, stage).or(this::nextClassic).or(() -> firstLeft(Journey.STAGES, stage));
    }

    private Optional<Stage> laterLeft(List<Stage> stages, Stage after) {
        return stages.stream()
                .skip(stages.indexOf(after) + 1L)
                .filter(stage -> !isDone(stage))
                .findFirst();
    }

    private Optional<Stage> firstLeft(List<Stage> stages, Stage after) {
        return laterLeft(stages, after)
                .or(() -> stages.stream()
                        .limit(stages.indexOf(after))
                        .filter(stage -> !isDone(stage))
                        .findFirst());
    }
}
