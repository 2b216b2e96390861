package minesweeper.teaching.journey;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.teaching.lessons.Lesson;

/** Reads the puzzles from {@code puzzles.txt}, which describes its own format. */
final class Puzzles {
    private static final List<Puzzle> ALL = parse(read());

    private Puzzles() {}

    static List<Puzzle> after(Lesson lesson) {
        return ALL.stream().filter(puzzle -> puzzle.lesson() == lesson).toList();
    }

    private static String read() {
        try (InputStream in = Puzzles.class.getResourceAsStream("puzzles.txt")) {
            if (in == null) {
                throw new IllegalStateException("The puzzles are part of the bundle");
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<Puzzle> parse(String text) {
        return Stream.of(text.split("\\R\\R"))
                .filter(block -> !block.startsWith("#"))
                .map(block -> puzzle(block.lines().toList()))
                .toList();
    }

    private static Puzzle puzzle(List<String> lines) {
        String[] head = lines.get(0).split(" ");
        Lesson lesson = Stream.of(Lesson.values())
                .filter(one -> head[0].startsWith(one.id() + "/"))
                .findFirst()
                .orElseThrow();
        String cells = String.join("", lines.subList(1, lines.size()));
        int[] mineCells = IntStream.range(0, cells.length())
                .filter(cell -> cells.charAt(cell) == '*' || cells.charAt(cell) == 'F')
                .toArray();
        Minefield mines =
                Minefield.of(new BoardSize(lines.get(1).length(), lines.size() - 1, 0, lesson.shape()), mineCells);
        byte[] values = new byte[cells.length()];
        for (int cell = 0; cell < values.length; cell++) {
            values[cell] = switch (cells.charAt(cell)) {
                case '.' -> (byte) mines.number(cell);
                case 'F' -> Position.FLAGGED;
                default -> Position.COVERED;
            };
        }

        return new Puzzle(
                head[0],
                lesson,
                Aim.valueOf(head[1]),
                Integer.parseInt(head[2]),
                mines,
                new Position(mines.size(), values));
    }
}
