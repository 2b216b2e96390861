package minesweeper.teaching.progress;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import minesweeper.solver.hints.Pattern;
import minesweeper.store.progress.ProgressRecord;
import minesweeper.teaching.drills.DatedResult;
import minesweeper.teaching.drills.Drills;
import minesweeper.teaching.drills.Rating;
import minesweeper.teaching.drills.Repertoire;
import minesweeper.teaching.drills.Result;
import minesweeper.teaching.drills.Sprint;
import minesweeper.teaching.drills.Syllabus;
import minesweeper.teaching.drills.TrainingLog;
import minesweeper.teaching.drills.Week;
import minesweeper.teaching.lessons.Lesson;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ProgressTest {
    private static final LocalDate MONDAY = LocalDate.of(2026, 12, 21);
    private static final ZonedDateTime NOON = MONDAY.atTime(12, 0).atZone(ZoneOffset.UTC);
    private static final Result QUICK = new Result(Pattern.CHAIN, 1700, true, 2000);
    private static final Result MISSED = new Result(Pattern.CHAIN, 700, false, 100);
    private static final String RELEASED_PREFERENCES = "releng/testing/e2e/fixtures/1.1.0/workspace"
            + "/.metadata/.plugins/org.eclipse.core.runtime/.settings/minesweeper.ui.board.prefs";

    @Property(seed = "1", tries = 100)
    void neitherTheOrderOfRecordsNorTheirRepetitionMatters(@ForAll long seed) {
        Random random = new Random(seed);
        List<ProgressRecord> records = anyRecords(random);
        List<ProgressRecord> merged = new ArrayList<>(records);
        merged.addAll(records.subList(0, random.nextInt(records.size())));
        Collections.shuffle(merged, random);

        assertEquals(logOf(records), logOf(merged));
        assertEquals(LearningProgress.of(records), LearningProgress.of(merged));
        TrainerHistory oneByOne = new TrainerHistory(List.of());
        merged.forEach(oneByOne::add);
        assertEquals(logOf(records), oneByOne.log());
    }

    @Property(seed = "1", tries = 100)
    void oldSumsGiveTheRatingSprintAndChartsThatTheyHeld(@ForAll long seed) {
        TrainingLog log = anyLog(new Random(seed));
        assertEquals(log, logOf(sums(asOldPreference(log))));
    }

    @Test
    void thePreferencesThatTheReleaseWroteAreConverted() throws IOException {
        Properties file = new Properties();
        try (InputStream in = Files.newInputStream(checkout().resolve(RELEASED_PREFERENCES))) {
            file.load(in);
        }
        Map<String, String> preferences = new HashMap<>();
        file.forEach((key, value) -> preferences.put(String.valueOf(key), String.valueOf(value)));
        List<ProgressRecord> records = OldProgressPreferences.toRecords(preferences);

        assertEquals(new LearningProgress(List.of(), 684, 0, 0), LearningProgress.of(records));
        assertEquals(
                List.of(new Week(Pattern.ONE_TWO_TWO_ONE, MONDAY.plusDays(7), 0, 1, 0)),
                logOf(records).weeks());
        preferences.keySet().removeAll(OldProgressPreferences.KEYS);
        assertEquals(List.of(), OldProgressPreferences.toRecords(preferences));
    }

    @Test
    void ofTwoStartingPointsTheOneWithMoreAnswersCountsButTheBestSprintOfEither() {
        List<ProgressRecord> records = new ArrayList<>(sums("rating 1500 10;sprint 30"));
        records.addAll(sums("rating 900 11;sprint 4"));
        assertEquals(new LearningProgress(List.of(), 900, 30, 0), LearningProgress.of(records));
    }

    @Test
    void answersApplyToTheStartingPointInOrderOfTime() {
        List<ProgressRecord> records = new ArrayList<>(sums("rating 900 11"));
        TrainingLog start = logOf(records);
        records.add(TrainerHistory.recordOf(QUICK, NOON.plusHours(1), 0));
        records.add(TrainerHistory.recordOf(MISSED, NOON, 0));
        DatedResult quick = new DatedResult(QUICK, MONDAY);
        DatedResult missed = new DatedResult(MISSED, MONDAY);

        assertEquals(start.after(List.of(missed, quick)), logOf(records));
        assertNotEquals(start.after(List.of(quick, missed)), logOf(records));
    }

    @Test
    void equalAnswersInOneMillisecondAreTwo() {
        var records = List.of(TrainerHistory.recordOf(QUICK, NOON, 1), TrainerHistory.recordOf(QUICK, NOON, 2));
        assertEquals(2, logOf(records).rating().answers());
    }

    @Test
    void anAnswerCountsInTheWeekOfThePlayersOwnCalendar() {
        ZonedDateTime stillSundayInLondon = MONDAY.plusDays(7).atStartOfDay(ZoneId.of("Asia/Shanghai"));
        TrainingLog log = logOf(List.of(
                TrainerHistory.recordOf(QUICK, NOON, 0),
                TrainerHistory.recordOf(MISSED, NOON.plusDays(3), 0),
                TrainerHistory.recordOf(new Result(Pattern.CHAIN, 1700, true, 8000), NOON.plusDays(6), 0),
                TrainerHistory.recordOf(QUICK, stillSundayInLondon, 0)));
        List<Week> weeks = log.timedWeeks(Pattern.CHAIN);

        assertEquals(new Week(Pattern.CHAIN, MONDAY, 2, 1, weeks.get(0).typicalMs()), weeks.get(0));
        assertEquals(4000, weeks.get(0).typicalMs(), 1e-6);
        assertEquals(new Week(Pattern.CHAIN, MONDAY.plusDays(7), 1, 0, 2000), weeks.get(1));
    }

    @Test
    void theBestSprintIsKept() {
        var records = List.of(
                TrainerHistory.recordOf(new Sprint(12, 1), NOON),
                TrainerHistory.recordOf(new Sprint(9, 0), NOON.plusHours(1)));
        assertEquals(12, LearningProgress.of(records).sprint());
    }

    @Test
    void recordsThatCannotBeReadChangeNothing() {
        List<ProgressRecord> good = anyRecords(new Random(1));
        List<ProgressRecord> all = new ArrayList<>(good);
        for (String kind : List.of("lesson", "trainer-start", "trainer-answer", "trainer-sprint", "later")) {
            for (String value : List.of(
                    "",
                    "NaN",
                    "-1",
                    "chain 1700 right",
                    "guess 1700 right 5 2026-12-21 a",
                    "chain 1700 maybe 5 2026-12-21 a",
                    "chain 1700 right -5 2026-12-21 a",
                    "chain 1700 right 5 2026-13-45 a",
                    "chain 1700 right 5 -999999999-01-01 a")) {
                all.add(new ProgressRecord(kind, 1, value));
            }
        }
        assertEquals(logOf(good), logOf(all));
        assertEquals(LearningProgress.of(good), LearningProgress.of(all));
    }

    @Test
    void aDamagedEntryOfOldSumsHarmsNoOther() {
        String good = asOldPreference(anyLog(new Random(1)));
        String bad = ";rating NaN 3;sprint;week chain 2026-13-45 1 1 1;trouble guess 1;trouble 1-1 7;streak 5";
        assertEquals(logOf(sums(good)), logOf(sums(good + bad)));
    }

    @Test
    void lessonsAreListedInTheOrderOfTheCourse() {
        LessonsDone done =
                LessonsDone.of(OldProgressPreferences.toRecords(Map.of("lessonsDone", "chords, later,,numbers")));
        assertEquals(List.of("numbers", "chords"), done.ids());
    }

    @Test
    void theStoredIdsOfTheLessonsNeverChange() {
        String all = "numbers,flags,chords,1-1,1-2,1-2-1,1-2-2-1,subtracting,corners,chains,counting,guessing,clicks";
        var records = OldProgressPreferences.toRecords(Map.of("lessonsDone", all));
        assertEquals(List.of(all.split(",")), LearningProgress.of(records).lessons());
    }

    private static Path checkout() {
        Path folder = Path.of("").toAbsolutePath();
        while (!Files.isDirectory(folder.resolve("releng"))) {
            folder = folder.getParent();
        }
        return folder;
    }

    private static TrainingLog logOf(List<ProgressRecord> records) {
        return new TrainerHistory(records).log();
    }

    private static List<ProgressRecord> sums(String text) {
        return OldProgressPreferences.toRecords(Map.of("trainer.log", text));
    }

    /** Times and numbers of answers are drawn from few values, so that many are tied. */
    private static List<ProgressRecord> anyRecords(Random random) {
        List<ProgressRecord> records = new ArrayList<>();
        for (int i = random.nextInt(4); i > 0; i--) {
            records.addAll(sums(asOldPreference(anyLog(random))));
            records.add(TrainerHistory.recordOf(new Sprint(random.nextInt(40), 0), NOON));
            records.add(LessonsDone.recordOf(Lesson.values()[random.nextInt(Lesson.values().length)].id()));
        }
        for (int i = random.nextInt(1, 40); i > 0; i--) {
            Result result = new Result(
                    Drills.PATTERNS.get(random.nextInt(Drills.PATTERNS.size())),
                    random.nextInt(600, 2000),
                    random.nextBoolean(),
                    random.nextInt(60_000));
            records.add(TrainerHistory.recordOf(result, NOON.plusDays(random.nextInt(20)), random.nextLong()));
        }
        return records;
    }

    private static TrainingLog anyLog(Random random) {
        Map<Pattern, Double> troubles = new HashMap<>();
        List<Week> weeks = new ArrayList<>();
        for (Pattern pattern : Drills.PATTERNS.subList(0, random.nextInt(1, 4))) {
            troubles.put(pattern, random.nextInt(101) / 100.0);
            LocalDate monday = MONDAY.plusWeeks(random.nextInt(-3, 3));
            weeks.add(new Week(pattern, monday, random.nextInt(9), random.nextInt(9), random.nextInt(600_000) / 100.0));
        }
        Rating rating = new Rating(random.nextInt(10_000, 250_000) / 100.0, random.nextInt(1, 4));
        return new TrainingLog(rating, random.nextInt(40), troubles, weeks);
    }

    /** Writes sums as version 1.1.0 did. */
    private static String asOldPreference(TrainingLog log) {
        StringJoiner text = new StringJoiner(";");
        text.add("rating " + log.rating().points() + " " + log.rating().answers());
        text.add("sprint " + log.bestSprint());
        log.troubles().forEach((pattern, trouble) -> text.add("trouble " + pattern.id() + " " + trouble));
        for (Week week : log.weeks()) {
            text.add("week " + week.pattern().id() + " " + week.monday() + " " + week.right() + " " + week.missed()
                    + " " + week.typicalMs());
        }
        return text.toString();
    }

    @Test
    void aNewcomerIsAskedOnlyWhatTheLessonsHaveCovered() {
        assertEquals(List.of(Pattern.ONE_NUMBER), LessonsDone.NONE.repertoire().patterns());
        Repertoire learnt = new LessonsDone(List.of(Lesson.NUMBERS, Lesson.ONE_ONE, Lesson.ONE_TWO)).repertoire();
        Set<String> asked = new TreeSet<>();
        for (int seed = 0; seed < 30; seed++) {
            asked.add(Syllabus.next(TrainingLog.EMPTY, learnt, true, seed).label());
        }
        assertEquals(Set.of("One number", "1-1", "1-2"), asked);
        assertEquals(Repertoire.ALL, new LessonsDone(List.of(Lesson.values())).repertoire());
    }
}
