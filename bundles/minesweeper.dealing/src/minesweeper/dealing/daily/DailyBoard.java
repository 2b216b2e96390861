package minesweeper.dealing.daily;

import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import minesweeper.dealing.noguess.Grader;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.Level;
import minesweeper.engine.stats.BoardStats;

/**
 * A no-guess board of a date: the first of the date's random boards that has the grade asked for.
 *
 * <p><b>Nothing here may ever change</b>, since a date must give the same board in every release. So it shares no code
 * with the dealers, which may be tuned. It rests on the definitions of the grades and of 3BV, and on {@link Random}, whose numbers
 * the Java specification fixes.
 *
 * @param firstCell an opening, from which the board has its grade
 */
public record DailyBoard(Minefield minefield, int firstCell, Grade grade) {
    private record Day(int width, int height, int mines, Grade grade) {
        BoardSize size() {
            return new BoardSize(width, height, mines);
        }
    }

    /** From Monday on. The rarest, Sunday's, is one in a few thousand random boards. */
    private static final List<Day> WEEK = List.of(
            new Day(9, 9, 10, Grade.EASY),
            new Day(16, 16, 40, Grade.EASY),
            new Day(16, 16, 40, Grade.MEDIUM),
            new Day(20, 16, 60, Grade.MEDIUM),
            new Day(20, 16, 60, Grade.HARD),
            new Day(30, 16, 99, Grade.HARD),
            new Day(30, 16, 99, Grade.EVIL));

    /** Smaller even than Monday's big board, with Beginner's share of mines. */
    private static final Day SMALL = new Day(8, 8, 8, Grade.EASY);

    /** Many small boards would otherwise be over in a few clicks. */
    private static final int LEAST_SMALL_BBBV = 10;

    /** The start keeps this far from the edges. */
    private static final int INSET = 2;

    /** Deals the board of any date. A Sunday's can take some tenths of a second, so keep it off the UI thread. */
    public static DailyBoard of(LocalDate date, DailySize which) {
        Day day = dayOf(date, which);
        boolean small = which == DailySize.SMALL;
        BoardSize size = day.size();
        Random random = new Random(small ? scramble(~scramble(date.toEpochDay())) : scramble(date.toEpochDay()));
        int x = INSET + random.nextInt(size.width() - 2 * INSET);
        int y = INSET + random.nextInt(size.height() - 2 * INSET);
        int firstCell = size.cell(x, y);
        int[] pool = IntStream.range(0, size.cells())
                .filter(cell -> !size.isNear(cell, firstCell))
                .toArray();
        Grader grader = new Grader(size);
        Minefield field;
        do {
            field = draw(size, pool, random);
        } while (small && BoardStats.of(field).bbbv() < LEAST_SMALL_BBBV
                || !grader.hasGrade(field, firstCell, day.grade()));
        return new DailyBoard(field, firstCell, day.grade());
    }

    /** Returns the size of a date's board, and its grade as the dealing, without dealing it. */
    public static Level levelOf(LocalDate date, DailySize which) {
        Day day = dayOf(date, which);
        return new Level(day.size(), Dealing.graded(day.grade()));
    }

    private static Day dayOf(LocalDate date, DailySize which) {
        return which == DailySize.SMALL ? SMALL : WEEK.get(date.getDayOfWeek().getValue() - 1);
    }

    /** Seeds that are close together start {@link Random} on similar numbers. This is SplitMix64's mixing. */
    private static long scramble(long day) {
        long bits = day * 0x9E3779B97F4A7C15L;
        bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
        return bits ^ bits >>> 31;
    }

    private static Minefield draw(BoardSize size, int[] pool, Random random) {
        int[] mines = new int[size.mines()];
        for (int i = 0; i < mines.length; i++) {
            int pick = i + random.nextInt(pool.length - i);
            mines[i] = pool[pick];
            pool[pick] = pool[i];
            pool[i] = mines[i];
        }
        return Minefield.of(size, mines);
    }
}
