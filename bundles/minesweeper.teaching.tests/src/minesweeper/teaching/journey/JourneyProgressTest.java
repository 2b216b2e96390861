package minesweeper.teaching.journey;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.store.progress.ProgressRecord;
import minesweeper.teaching.progress.LessonsDone;
import minesweeper.teaching.progress.OldProgressPreferences;
import org.junit.jupiter.api.Test;

class JourneyProgressTest {
    private final List<ProgressRecord> records = new ArrayList<>();
    private Map<Milestone, Long> milestones = Map.of();

    @Test
    void aNewcomerStartsAtLessonZeroAndAnIntermediateWinnerAtThePatterns() {
        assertEquals("first-click", next());
        milestones = Map.of(Milestone.BEGINNER, 90_000L);
        assertEquals("first-click", next());
        milestones = Map.of(Milestone.INTERMEDIATE, 300_000L);
        assertEquals("1-1", next());
    }

    @Test
    void lessonsOfAnEarlierReleaseCount() {
        records.addAll(OldProgressPreferences.toRecords(Map.of("lessonsDone", "numbers,flags")));
        assertEquals(
                List.of("numbers", "flags"),
                progress().done().stream().map(Stage::id).toList());
        assertEquals("flags/1", next());
    }

    @Test
    void aLessonDoneOnTheJourneyIsDoneForTheTrainerToo() {
        finish("chords", Score.DONE);
        assertEquals(List.of("chords"), LessonsDone.of(records).ids());
    }

    @Test
    void nextFollowsSomeoneWhoSkipsAheadOrTurnsBackButNotAReplay() {
        finish("numbers/1", new Score(1, 5, 9000));
        finish("chains/1", new Score(3, 5, 9000));
        assertEquals("chains/2", next());
        finish("numbers/1", new Score(3, 5, 9000));
        assertEquals("chains/2", next());
        finish("flags", Score.DONE);
        assertEquals("flags/1", next());
    }

    @Test
    void afterTheLastStageComeThoseThatWereLeftOutAndThenNone() {
        milestones =
                Stream.of(Milestone.values()).collect(Collectors.toMap(milestone -> milestone, milestone -> 1000L));
        finish("clicks/3", new Score(3, 5, 9000));
        assertEquals("first-click", next());
        Journey.STAGES.forEach(
                stage -> finish(stage.id(), stage instanceof Puzzle ? new Score(3, 5, 9000) : Score.DONE));
        assertEquals(Optional.empty(), progress().next());
        assertEquals(progress().mostStars(), progress().stars());
    }

    @Test
    void theClassicRoadNeverLeadsToAShapeAndCountsNone() {
        milestones = Map.of(Milestone.EXPERT, 1000L, Milestone.HEXAGONS, 1000L);
        finish("clicks/3", new Score(3, 5, 9000));
        assertEquals("first-click", next());
        assertEquals(Optional.of(stage("first-click")), progress().nextAfter(Milestone.EXPERT));
        assertEquals(
                List.of(2, 60, 120),
                List.of(
                        progress().countDone(),
                        progress().counted().size(),
                        progress().mostStars()));
    }

    @Test
    void theClassicRoadIsFinishedWithoutTheShapesWhichThenComeNext() {
        milestones = Stream.of(Milestone.values())
                .filter(Journey::isClassic)
                .collect(Collectors.toMap(one -> one, one -> 1000L));
        Journey.CLASSIC.forEach(stage -> finish(stage.id(), Score.DONE));
        assertTrue(progress().hasFinishedClassic());
        assertEquals(progress().counted().size(), progress().countDone());
        assertEquals(Optional.empty(), progress().nextAfter(stage("clicks/3")));
        assertEquals("hex", next());
        finish("knight/3", new Score(3, 5, 9000));
        assertEquals("win-knight", next());
        assertEquals(Optional.of(stage("hex")), progress().nextAfter(Milestone.KNIGHT));
    }

    @Test
    void aCuriousPlayerIsFollowedThroughOneShapeAndThenLedBack() {
        finish("chains/1", new Score(3, 5, 9000));
        finish("triangle", Score.DONE);
        assertEquals("triangle/1", next());
        assertEquals(
                List.of(80, 156),
                List.of(progress().counted().size(), progress().mostStars()));
        milestones = Map.of(Milestone.TRIANGLES, 1000L);
        finish("triangle/3", new Score(3, 5, 9000));
        assertEquals("chains/2", next());
        assertEquals(Optional.of(stage("torus")), progress().nextAfter(Milestone.TRIANGLES));
        assertEquals(Optional.of(stage("chains/2")), progress().nextAfter(Milestone.KNIGHT));
    }

    @Test
    void theBestResultStaysAndAWorseTryStoresNothing() {
        finish("chords/1", new Score(3, 18, 50_000));
        finish("chords/1", new Score(2, 12, 10_000));
        finish("chords/1", new Score(3, 19, 10_000));
        assertEquals(1, records.size());
        finish("chords/1", new Score(3, 17, 90_000));
        assertEquals(Optional.of(new Score(3, 17, 90_000)), progress().best(stage("chords/1")));
    }

    @Test
    void twoComputersMergeToTheBestOfEachInEitherOrder() {
        records.addAll(
                JourneyProgress.NONE.recordsOf(stage("flags/1"), new Score(3, 4, 100), Instant.ofEpochSecond(5)));
        records.addAll(
                JourneyProgress.NONE.recordsOf(stage("flags/1"), new Score(1, 4, 100), Instant.ofEpochSecond(9)));
        records.addAll(JourneyProgress.NONE.recordsOf(stage("1-1/1"), new Score(2, 4, 100), Instant.ofEpochSecond(7)));
        for (int turn = 0; turn < 2; turn++) {
            assertEquals(5, progress().stars());
            assertEquals("1-1/2", next());
            Collections.reverse(records);
        }
    }

    @Test
    void recordsThatMakeNoSenseArePassedOver() {
        for (String value :
                List.of("", "flags/1", "flags/1 9 1 1", "flags/1 x y z", "moon/1 3 1 1", "win-expert 0 0 1")) {
            records.add(new ProgressRecord("stage", 1, value));
        }
        assertEquals(List.of(), progress().done());
    }

    private void finish(String id, Score score) {
        records.addAll(progress().recordsOf(stage(id), score, Instant.ofEpochSecond(records.size() + 1)));
    }

    private JourneyProgress progress() {
        return JourneyProgress.of(records, milestones);
    }

    private String next() {
        return progress().next().orElseThrow().id();
    }

    private static Stage stage(String id) {
        return Journey.named(id).orElseThrow();
    }

    @Test
    void theTotalOnEachStageIsTheOneThatItsNumberIsOutOf() {
        for (Stage stage : Journey.STAGES) {
            assertEquals(
                    Journey.lengthAt(stage),
                    JourneyProgress.NONE.countedAt(stage).size());
        }
    }
}
