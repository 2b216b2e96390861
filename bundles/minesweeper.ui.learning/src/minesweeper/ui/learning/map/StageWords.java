package minesweeper.ui.learning.map;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.engine.text.Texts;
import minesweeper.teaching.journey.Aim;
import minesweeper.teaching.journey.Journey;
import minesweeper.teaching.journey.JourneyProgress;
import minesweeper.teaching.journey.Milestone;
import minesweeper.teaching.journey.Puzzle;
import minesweeper.teaching.journey.Score;
import minesweeper.teaching.journey.Stage;

/** What the map says of a stage. */
final class StageWords {
    private static final Texts TEXTS = Texts.of(StageWords.class);

    private StageWords() {}

    /** Returns the best clicks or time of a stage that counts them, or nothing. */
    static String figure(Stage stage, JourneyProgress progress) {
        Optional<Score> best = progress.best(stage);
        if (stage instanceof Puzzle puzzle && puzzle.aim() == Aim.CLICKS) {
            return best.map(score -> TEXTS.get("map.clicks", score.clicks())).orElse("");
        }
        boolean timed = stage instanceof Milestone || stage instanceof Puzzle puzzle && puzzle.aim() == Aim.CLOCK;
        return best.filter(any -> timed)
                .map(score -> TEXTS.get("learn.seconds", score.timeMs() / 1000))
                .orElse("");
    }

    /** Returns all that the map shows of a stage and what it asks, a line each, for a tool tip or a screen reader. */
    static String describe(Stage stage, JourneyProgress progress) {
        String state = progress.best(stage)
                .map(best -> stage instanceof Puzzle ? TEXTS.get("map.stars", best.stars()) : TEXTS.get("map.isDone"))
                .orElse(progress.next().equals(Optional.of(stage)) ? TEXTS.get("map.next") : TEXTS.get("map.notDone"));
        return Stream.of(
                        TEXTS.get("map.stage", Journey.numberOf(stage), stage.title()),
                        state,
                        figure(stage, progress),
                        stage.summary())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n"));
    }
}
