package minesweeper.teaching.drills;

/** An Elo rating, in which each position is an opponent and a slow right answer is about a draw. */
public record Rating(double points, int answers) {
    public static final Rating NEW = new Rating(700, 0);

    private static final double LOWEST = 100;
    private static final double SLOWEST_SCORE = 0.4;
    private static final double HALFWAY_MS = 8000;

    /** The first answers move it far, so that a strong player is soon out of the easy positions. */
    private static final double FIRST_STEP = 120;

    private static final double LAST_STEP = 20;
    private static final double ANSWERS_TO_HALVE_STEP = 20;

    public int rounded() {
        return (int) Math.round(points);
    }

    /** Returns what an answer is worth: 0 if wrong, and else from 0.4 for a very slow one up to 1. */
    static double score(Result result) {
        double slowness = result.timeMs() / HALFWAY_MS;
        return result.right() ? SLOWEST_SCORE + (1 - SLOWEST_SCORE) / (1 + slowness * slowness) : 0;
    }

    Rating after(Result result) {
        double expected = 1 / (1 + Math.pow(10, (result.difficulty() - points) / 400));
        double step = Math.max(LAST_STEP, FIRST_STEP / (1 + answers / ANSWERS_TO_HALVE_STEP));
        // A right answer never costs points, or a strong player could not afford to practise an easy pattern.
        double least = result.right() ? points : LOWEST;
        return new Rating(Math.max(least, points + step * (score(result) - expected)), answers + 1);
    }
}
