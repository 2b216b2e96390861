package minesweeper.ui.board.canvas;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PanelLayoutTest {
    private static final int CAPTION = 60;
    private static final IntFunction<Point> COUNTERS = height -> new Point(150, Math.min(height, 280));

    private static Wishes wishes(BoardSize size, int cell) {
        return new Wishes(size, cell, false, 1, CAPTION, false, Wishes.NO_SIDE);
    }

    @Test
    void theCaptionGivesWayBeforeTheCellAndTheCellBeforeTheBoardScrolls() {
        Wishes beginner = wishes(BoardSize.BEGINNER, 20);
        assertTrue(PanelLayout.of(beginner, 241, 320).caption().height >= CAPTION);
        assertEquals(20, PanelLayout.of(beginner, 241, 240).view().cellSize());
        assertEquals(19, PanelLayout.of(beginner, 241, 239).view().cellSize());
        assertFalse(PanelLayout.of(beginner, 241, 168).view().scrolls());
        assertTrue(PanelLayout.of(beginner, 241, 167).view().scrolls());
    }

    @Test
    void aBoardThatThePlayerZoomedScrollsAndHasAnOverviewOnlyWhereThereIsRoom() {
        Wishes zoomed = new Wishes(BoardSize.EXPERT, 48, true, 1, CAPTION, false, Wishes.NO_SIDE);
        assertEquals(48, PanelLayout.of(zoomed, 900, 600).view().cellSize());
        assertTrue(PanelLayout.of(zoomed, 900, 600).overview());
        assertFalse(PanelLayout.of(zoomed, 400, 600).overview());
    }

    @Test
    void theCountersGiveWayBeforeTheCellExceptInAWindowOfTheirOwn() {
        PanelLayout inTab =
                PanelLayout.of(new Wishes(BoardSize.EXPERT, 20, false, 1, CAPTION, false, COUNTERS), 700, 500);
        PanelLayout alone =
                PanelLayout.of(new Wishes(BoardSize.EXPERT, 20, false, 1, CAPTION, true, COUNTERS), 700, 500);
        assertEquals(List.of(20, 0), List.of(inTab.view().cellSize(), inTab.side().width));
        assertEquals(List.of(17, 150), List.of(alone.view().cellSize(), alone.side().width));
    }

    @Test
    void atAFractionalScaleAPreferredCellCoversWholePixels() {
        Wishes scaled = new Wishes(BoardSize.BEGINNER, 23, false, 4, CAPTION, false, Wishes.NO_SIDE);
        assertEquals(20, PanelLayout.of(scaled, 900, 600).view().cellSize());
    }

    @ParameterizedTest
    @CsvSource({"beginner, 24", "intermediate, 16", "expert, 24", "expert, 12", "expert, 31"})
    void aHuggingPanelShowsTheCellThatItWasMadeForAndNothingSpare(String level, int cell) {
        Wishes filling = new Wishes(BoardSize.parse(level), Wishes.ANY_CELL, false, 1, CAPTION, true, COUNTERS);
        Point size = new RoomNeeds(filling).hugging(cell, new Point(1900, 1000));
        PanelLayout layout = PanelLayout.of(filling, size.x, size.y);
        assertEquals(cell, layout.view().cellSize());
        assertEquals(new Point(0, 0), new Point(layout.frame().x, layout.frame().y));
        assertEquals(size.x, layout.side().x + layout.side().width);
    }

    @Property(seed = "11", tries = 2000)
    void partsStayInsideAndApartAndOnlyWhatCannotFitScrolls(
            @ForAll @IntRange(min = 1, max = 70) int columns,
            @ForAll @IntRange(min = 1, max = 50) int rows,
            @ForAll @IntRange(min = 200, max = 1400) int width,
            @ForAll @IntRange(min = 170, max = 800) int height,
            @ForAll @IntRange(min = 11, max = 40) int cell,
            @ForAll boolean tight) {
        BoardSize size = new BoardSize(columns, rows, 0);
        int wanted = cell < FrameMetrics.SMALLEST_CELL ? Wishes.ANY_CELL : cell;
        PanelLayout layout =
                PanelLayout.of(new Wishes(size, wanted, false, 1, CAPTION, tight, COUNTERS), width, height);
        FrameMetrics smallest = new FrameMetrics(size, FrameMetrics.SMALLEST_CELL);
        assertEquals(
                smallest.width(columns) > width || smallest.height(rows) > height,
                layout.view().scrolls());
        if (layout.view().scrolls() && layout.frame().width > width - Scrolling.BAR_ROOM) {
            return;
        }
        Rectangle area = new Rectangle(0, 0, width, height);
        List<Rectangle> parts = Stream.of(layout.frame(), layout.side(), layout.caption())
                .filter(part -> !part.isEmpty())
                .toList();
        for (Rectangle part : parts) {
            assertEquals(part, area.intersection(part));
            assertEquals(1, parts.stream().filter(part::intersects).count(), layout::toString);
        }
    }
}
