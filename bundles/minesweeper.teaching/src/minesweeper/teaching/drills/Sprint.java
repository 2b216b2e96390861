package minesweeper.teaching.drills;

/** Three minutes in which to answer as many positions as possible. They get harder with the score, alike for all. */
public record Sprint(int score, int misses) {
    public static final Sprint START = new Sprint(0, 0);
    public static final long LENGTH_MS = 180_000;

    /** What a miss or a skipped position costs, so that clicking at random does not pay. */
    public static final long PENALTY_MS = 10_000;

    private static final int FIRST_DIFFICULTY = 600;
    private static final int RISE = 25;

    public Sprint after(boolean right) {
        return right ? new Sprint(score + 1, misses) : new Sprint(score, misses + 1);
    }

    public long leftMs(long elapsedMs) {
        return Math.max(0, LENGTH_MS - misses * PENALTY_MS - elapsedMs);
    }

    public Drill next(long seed) {
        return Syllabus.mixed(FIRST_DIFFICULTY + RISE * score, pattern -> 1, seed);
    }
}
