package minesweeper.teaching.journey;

import java.util.Comparator;

/** How well a stage went. What a stage does not measure is 0: only a puzzle has stars and clicks. */
public record Score(int stars, int clicks, long timeMs) {
    public static final int MOST_STARS = 3;

    /** Of a lesson, which is done or not. */
    public static final Score DONE = new Score(0, 0, 0);

    /** Returns the one with more stars, or else with less of what the stage counts. */
    Score better(Score other, Stage stage) {
        boolean byClicks = stage instanceof Puzzle puzzle && puzzle.aim() == Aim.CLICKS;
        Comparator<Score> bestFirst = Comparator.comparingInt((Score score) -> -score.stars)
                .thenComparingInt(score -> byClicks ? score.clicks : 0)
                .thenComparingLong(Score::timeMs)
                .thenComparingInt(Score::clicks);
        return bestFirst.compare(this, other) <= 0 ? this : other;
    }
}
