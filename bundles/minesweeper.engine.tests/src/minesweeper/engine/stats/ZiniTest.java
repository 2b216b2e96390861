package minesweeper.engine.stats;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.RandomMines;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ZiniTest {
    @Test
    void anEmptyBoardOfAnySizeTakesOneClick() {
        assertEquals(1, BoardStats.of(Minefield.of(1000, 1000)).zini());
    }

    @Test
    void chordsSaveClicksAroundALoneMine() {
        // Eight lone numbers: a click, a flag, and chords on three sides.
        assertEquals(5, BoardStats.of(Minefield.of(3, 3, 4)).zini());
    }

    @Property(seed = "1", tries = 200)
    void itAgreesWithRecountingEveryPremiumAtEachStep(
            @ForAll @IntRange(min = 1, max = 12) int width,
            @ForAll @IntRange(min = 1, max = 12) int height,
            @ForAll @IntRange(max = 40) int percent,
            @ForAll long seed) {
        Minefield field = RandomMines.safeStart(new BoardSize(width, height, width * height * percent / 100), 0, seed);
        assertEquals(new Naive(field).count(), BoardStats.of(field).zini());
    }

    /** The definition, word for word. */
    private static final class Naive {
        private final Minefield field;
        private final BoardSize size;
        private final Regions regions;
        private final boolean[] done;

        Naive(Minefield field) {
            this.field = field;
            size = field.size();
            regions = new Regions(field);
            done = new boolean[size.cells()];
        }

        int count() {
            int[] safe = IntStream.range(0, size.cells())
                    .map(i -> size.cell(i / size.height(), i % size.height()))
                    .filter(cell -> !field.isMine(cell))
                    .toArray();
            int clicks = 0;
            while (Arrays.stream(safe).anyMatch(cell -> !done[cell])) {
                int best = Arrays.stream(safe)
                        .reduce((a, b) -> premium(b) > premium(a) ? b : a)
                        .getAsInt();
                if (premium(best) >= 0) {
                    clicks += cost(best);
                    block(best).forEach(this::flagOrOpen);
                } else {
                    clicks++;
                    flagOrOpen(Arrays.stream(safe)
                            .filter(cell -> !done[cell] && (field.isZero(cell) || regions.isLoneNumber(cell)))
                            .findFirst()
                            .getAsInt());
                }
            }
            return clicks;
        }

        private int premium(int cell) {
            long lone = toDo(cell).filter(regions::isLoneNumber).count();
            long openings = toDo(cell)
                    .filter(field::isZero)
                    .map(regions::openingOf)
                    .distinct()
                    .count();
            return (int) (lone + openings) - cost(cell);
        }

        private int cost(int cell) {
            return (int) toDo(cell).filter(field::isMine).count() + (done[cell] ? 1 : 2);
        }

        private void flagOrOpen(int cell) {
            if (!done[cell]) {
                done[cell] = true;
                if (field.isZero(cell)) {
                    block(cell).forEach(this::flagOrOpen);
                }
            }
        }

        private IntStream toDo(int cell) {
            return block(cell).filter(other -> !done[other]);
        }

        private IntStream block(int cell) {
            int[] cells = new int[9];
            int count = size.neighbours(cell, cells);
            cells[count] = cell;
            return Arrays.stream(cells, 0, count + 1);
        }
    }
}
