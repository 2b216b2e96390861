package minesweeper.teaching.clearing;

/**
 * What a round of fragments came to.
 *
 * @param bbbv the 3BV that the player solved
 * @param beatMs the median of the fragments' beats, or 0 if none had one
 * @param pausesMs the time beyond the beat in pauses beside an easy move
 * @param leftBehind how often the player had to jump back for cells
 * @param mines those that were hit other than by a slip
 */
public record RoundScore(
        long timeMs, int bbbv, long beatMs, long pausesMs, int leftBehind, int wasted, int slips, int mines) {
    public double bbbvPerSecond() {
        return timeMs == 0 ? 0 : bbbv * 1000.0 / timeMs;
    }

    /** Only such a round can be the best, or clicking blindly would pay. */
    public boolean isClean() {
        return slips + mines == 0;
    }
}
