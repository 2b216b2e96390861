package minesweeper.ui.learning.map;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import minesweeper.teaching.journey.Chapter;
import minesweeper.teaching.journey.Journey;
import minesweeper.teaching.journey.Milestone;
import minesweeper.teaching.journey.Puzzle;
import minesweeper.teaching.journey.Stage;
import org.eclipse.swt.graphics.Rectangle;

/**
 * Where things are on the map, which climbs from the first stage at its foot to the peak, and on through the shapes beyond it.
 *
 * @param line the height of a line of text, by which all else is measured
 */
record MapLayout(int width, int line) {
    /** How far each stage lies to the side. None is in the middle, so that each has room for its name. */
    private static final float[] SWAY = {-0.5f, -1, -0.55f, 0.5f, 1, 0.55f};

    private static final float ROW = 3.9f;
    private static final float SIGN = 3.4f;
    private static final float PEAK = 10;
    private static final float TOP = 3;
    private static final float FOOT = 0.3f;
    private static final float FARTHEST = 6.4f;

    int height() {
        return Math.round(line * (FOOT + PEAK + TOP + ROW * Journey.STAGES.size() + SIGN * Chapter.values().length));
    }

    float x(int index) {
        float reach = Math.min(FARTHEST * line, Math.max(width * 0.27f, width / 2f - 3.6f * line));
        float sway = SWAY[Math.floorMod(index, SWAY.length)];
        // A milestone is larger, and has a longer name.
        boolean milestone =
                index >= 0 && index < Journey.STAGES.size() && Journey.STAGES.get(index) instanceof Milestone;
        return width / 2f + reach * (milestone ? Math.signum(sway) : sway);
    }

    float y(int index) {
        Chapter chapter = Journey.chapterOf(Journey.STAGES.get(index));
        float peak = chapter.isClassic() ? 0 : PEAK;
        return height() - line * (FOOT + peak + SIGN * (chapter.ordinal() + 1) + ROW * (index + 0.5f));
    }

    /** Returns the top of the room for the peak, which ends the classic road. */
    float peakY() {
        return y(Journey.CLASSIC.size() - 1) - line * (ROW / 2 + PEAK);
    }

    /** Tells whether a road begins at a stage. None leads over the peak, since the shapes are a journey of their own. */
    static boolean beginsRoad(int index) {
        return index == 0 || index == Journey.CLASSIC.size();
    }

    /** Tells whether a stage's name stands at its right. */
    boolean namedAtRight(int index) {
        return SWAY[index % SWAY.length] < 0;
    }

    float radius(int index) {
        Stage stage = Journey.STAGES.get(index);
        return line * (stage instanceof Milestone ? 1.45f : stage instanceof Puzzle ? 1.05f : 1.15f);
    }

    /** Returns the middle of the sign at the chapter's foot. */
    float signY(Chapter chapter) {
        return y(Journey.numberOf(chapter.stages().get(0)) - 1) + line * (ROW + SIGN) / 2;
    }

    /** Returns the stage, its stars and the room of its name. */
    Rectangle bounds(int index) {
        int edge = Math.round(radius(index) + line / 2f);
        int name = Math.round(edge + 11f * line);
        int x = Math.round(x(index));
        int left = Math.max(0, x - (namedAtRight(index) ? edge : name));
        int right = Math.min(width, x + (namedAtRight(index) ? name : edge));
        return new Rectangle(left, Math.round(y(index) - line * ROW / 2), right - left, Math.round(line * ROW));
    }

    OptionalInt indexAt(int x, int y) {
        return IntStream.range(0, Journey.STAGES.size())
                .filter(index -> bounds(index).contains(x, y))
                .findFirst();
    }
}
