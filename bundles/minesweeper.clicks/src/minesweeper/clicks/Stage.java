package minesweeper.clicks;

import java.util.List;

/**
 * What deciding one candidate does to a state, in bits of the border. {@link Layer} says what those mean.
 *
 * @param spot the candidate
 * @param self its bit of reach
 * @param neighbours the reach of its undecided neighbours
 * @param arrivals the candidates beside settled groups that come to the border at this stage
 * @param reachKept the bits of reach that still mean something afterwards
 * @param mines the marks of its mines
 * @param lones the marks of its lone numbers
 * @param marksKept the marks that a later candidate still touches
 * @param border what the kept marks stand for
 */
record Stage(
        int spot,
        long self,
        long neighbours,
        List<Arrival> arrivals,
        long reachKept,
        long mines,
        long lones,
        long marksKept,
        Border border) {
    /**
     * A candidate beside a settled group has come to the border.
     *
     * @param anchor the bit that stands for the group's candidates that are still to come
     * @param first whether the group itself is new to the border
     */
    record Arrival(long anchor, long candidate, boolean first) {}
}
