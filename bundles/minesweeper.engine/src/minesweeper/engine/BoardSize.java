package minesweeper.engine;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minesweeper.engine.text.Texts;
import minesweeper.engine.text.TypedNumber;

/**
 * The width, height and mine count of a board. Whatever is refused here is refused with an
 * {@link IllegalArgumentException} whose message is fit to show to a player.
 */
public record BoardSize(int width, int height, int mines) {
    /** The greatest width and the greatest height. */
    public static final int MAX_SIDE = 1000;

    private static final Texts TEXTS = Texts.of(BoardSize.class);

    /** 9 x 9 with 10 mines. */
    public static final BoardSize BEGINNER = new BoardSize(9, 9, 10);

    /** 16 x 16 with 40 mines. */
    public static final BoardSize INTERMEDIATE = new BoardSize(16, 16, 40);

    /** 30 x 16 with 99 mines. */
    public static final BoardSize EXPERT = new BoardSize(30, 16, 99);

    /** Refuses a side outside 1 to {@link #MAX_SIDE}, and a mine count outside 0 to one less than the cells. */
    public BoardSize {
        if (width < 1 || width > MAX_SIDE) {
            throw refusal("widthRange", MAX_SIDE, width);
        }
        if (height < 1 || height > MAX_SIDE) {
            throw refusal("heightRange", MAX_SIDE, height);
        }
        // The first click is always safe, so one cell has to stay free.
        if (mines < 0 || mines >= width * height) {
            throw refusal("minesRange", width * height - 1, mines);
        }
    }

    /** Reads three numbers as a player typed them. */
    public static BoardSize parse(String width, String height, String mines) {
        int columns = TypedNumber.within(width, 1, MAX_SIDE).orElseThrow(() -> refusal("widthRange", MAX_SIDE, width));
        int rows = TypedNumber.within(height, 1, MAX_SIDE).orElseThrow(() -> refusal("heightRange", MAX_SIDE, height));
        int most = columns * rows - 1;
        int count = TypedNumber.within(mines, 0, most).orElseThrow(() -> refusal("minesRange", most, mines));
        return new BoardSize(columns, rows, count);
    }

    /** Reads {@code beginner}, {@code intermediate}, {@code expert} or {@code WxH/M}, in any case and spacing. */
    public static BoardSize parse(String level) {
        String plain = Normalizer.normalize(level, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
        return switch (plain) {
            case "beginner" -> BEGINNER;
            case "intermediate" -> INTERMEDIATE;
            case "expert" -> EXPERT;
            default -> {
                Matcher parts =
                        Pattern.compile("([^x×/]+)[x×]([^x×/]+)/([^/]+)").matcher(plain);
                if (!parts.matches()) {
                    throw new IllegalArgumentException(TEXTS.get("notALevel", level));
                }
                yield parse(parts.group(1), parts.group(2), parts.group(3));
            }
        };
    }

    private static IllegalArgumentException refusal(String key, int most, Object given) {
        return new IllegalArgumentException(
                TEXTS.get(key, most, given.toString().strip()));
    }

    /** Returns the number of cells. */
    public int cells() {
        return width * height;
    }

    /** Tells whether a column and row lie on the board. */
    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    /** Returns the cell at a column and row, counted from 0 at the top left. */
    public int cell(int x, int y) {
        return y * width + x;
    }

    /** Returns a cell's column. */
    public int x(int cell) {
        return cell % width;
    }

    /** Returns a cell's row. */
    public int y(int cell) {
        return cell / width;
    }

    /** Writes the cells that touch a cell into an array of at least eight, and returns how many there are. */
    public int neighbours(int cell, int[] into) {
        int y = cell / width;
        int x = cell - y * width;
        int left = Math.max(x - 1, 0);
        int right = Math.min(x + 1, width - 1);
        int bottom = Math.min(y + 1, height - 1);
        int count = 0;
        for (int row = Math.max(y - 1, 0); row <= bottom; row++) {
            for (int other = row * width + left; other <= row * width + right; other++) {
                if (other != cell) {
                    into[count++] = other;
                }
            }
        }
        return count;
    }

    /** Tells whether two cells are the same or touch. */
    public boolean isNear(int cell, int other) {
        // The first test spares nearly every cell the divisions.
        return Math.abs(cell - other) <= width + 1
                && Math.abs(x(cell) - x(other)) <= 1
                && Math.abs(y(cell) - y(other)) <= 1;
    }

    /** Returns {@code WxH/M}, which {@link #parse(String)} reads. */
    @Override
    public String toString() {
        return width + "x" + height + "/" + mines;
    }
}
