package minesweeper.clicks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.engine.Minefield;
import minesweeper.engine.stats.BoardStats;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class PublishedClicksTest {
    @TestFactory
    Stream<DynamicTest> everyPublishedBoardTakesItsPublishedClicks() throws IOException {
        Path table = Path.of(System.getProperty("minesweeper.shared", ""), "clicks", "published.tsv");
        assumeTrue(Files.isRegularFile(table), "The published answers are not at " + table);
        return Files.readAllLines(table).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .map(row -> DynamicTest.dynamicTest(row[0], () -> {
                    Minefield field = decode(row[0]);
                    assertEquals(Integer.parseInt(row[1]), BoardStats.of(field).bbbv());
                    assertEquals(Integer.parseInt(row[2]), FewestClicksTest.fewest(field));
                }));
    }

    private static Minefield decode(String code) {
        String digits = code.substring(code.indexOf("m=") + 2);
        String level = code.substring(2, code.indexOf('&'));
        String sides = Map.of("1", "0909", "2", "1616", "3", "3016").getOrDefault(level, level);
        int width = Integer.parseInt(sides.substring(0, 2));
        int height = Integer.parseInt(sides.substring(2));
        IntStream mines = IntStream.range(0, width * height)
                .filter(cell -> (Character.digit(digits.charAt(cell / 5), 32) & 16 >> cell % 5) != 0);
        return Minefield.of(width, height, mines.toArray());
    }
}
