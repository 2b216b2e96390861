package minesweeper.solver;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import minesweeper.engine.Position;
import minesweeper.engine.Shapes;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class OddsTest {
    @Property(seed = "1", tries = 600)
    void oddsAgreeWithBruteForceAndSumToTheMineCount(@ForAll long seed) {
        assertAgreesWithBruteForce(Positions.small(seed));
    }

    @Property(seed = "2", tries = 600)
    void aMistypedPositionIsAContradictionExactlyIfNoLayoutFits(@ForAll long seed) {
        Position position = Positions.small(seed);
        SplittableRandom random = new SplittableRandom(seed);
        assertAgreesWithBruteForce(position.with(random.nextInt(position.size().cells()), random.nextInt(4)));
    }

    @Property(seed = "22", tries = 600)
    void oddsAgreeWithBruteForceOnEveryShape(@ForAll long seed) {
        Position position = Positions.smallOfAnyShape(seed);
        assertAgreesWithBruteForce(position);
        SplittableRandom random = new SplittableRandom(seed);
        assertAgreesWithBruteForce(position.with(
                random.nextInt(position.size().cells()),
                random.nextInt(position.size().shape().mostNeighbours() + 1)));
    }

    @Test
    void aTriangleCanOweMoreMinesThanASquareHasNeighbours() {
        for (String row : List.of("??ab??", "??9a??", "??b9??", "??c???")) {
            for (int mines = 11; mines < 15; mines++) {
                assertAgreesWithBruteForce(Positions.of(Shapes.TRIANGLE, mines, "??????", row, "??????"));
            }
        }
    }

    @Test
    void theMineCountAloneCanProveCellsSafe() {
        assertArrayEquals(new int[] {3, 4}, exact(Positions.of(1, "?1???")).safeCells());
    }

    @Test
    void flagsProveNothing() {
        assertEquals(0.5, exact(Positions.of(1, "F1?")).probability(0));
    }

    @Test
    void aNumberWithTooFewCoveredNeighboursIsNamed() {
        Odds.Contradiction contradiction = contradiction(Positions.of(3, "????", "???4"));
        assertEquals(OptionalInt.of(7), contradiction.cell());
        assertTrue(contradiction.message().contains("3,1"), contradiction.message());
    }

    @Test
    void ofTwoNumbersThatDisagreeOneIsNamed() {
        int cell = contradiction(Positions.of(3, "???", "?1?", "?6?", "???"))
                .cell()
                .orElseThrow();
        assertTrue(cell == 4 || cell == 7);
    }

    @Test
    void aMineCountThatDoesNotFitIsNamed() {
        Odds.Contradiction contradiction = contradiction(Positions.of(2, "?1?"));
        assertEquals(OptionalInt.empty(), contradiction.cell());
        assertTrue(contradiction.message().contains("2"), contradiction.message());
    }

    @Test
    void everySharedPositionAgreesWithItsExpectedFile() throws IOException {
        Path folder = Path.of(System.getProperty("minesweeper.shared", ""), "solver", "positions");
        assumeTrue(Files.isDirectory(folder), "The shared positions are not at " + folder);
        List<Path> files;
        try (Stream<Path> all = Files.list(folder)) {
            files = all.filter(file -> file.toString().endsWith(".txt")).toList();
        }
        assertTrue(files.size() >= 120);
        for (Path file : files) {
            Position position = Positions.parse(Files.readAllLines(file));
            Odds.Exact odds = exact(position);
            for (String line : Files.readAllLines(Path.of(file.toString().replace(".txt", ".expected")))) {
                String[] parts = line.split(" ");
                int cell = position.size().cell(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
                assertEquals(Double.parseDouble(parts[2]), odds.probability(cell), 1e-9, () -> file + ": " + line);
            }
        }
    }

    static Odds.Exact exact(Position position) {
        return assertInstanceOf(Odds.Exact.class, Odds.of(position, () -> false));
    }

    private static Odds.Contradiction contradiction(Position position) {
        return assertInstanceOf(Odds.Contradiction.class, Odds.of(position, () -> false));
    }

    private static void assertAgreesWithBruteForce(Position position) {
        BruteForce truth = new BruteForce(position);
        if (truth.layouts() == 0) {
            contradiction(position).cell().ifPresent(cell -> assertTrue(position.isOpen(cell)));
            return;
        }
        Odds.Exact odds = exact(position);
        double sum = 0;
        for (int cell = 0; cell < position.size().cells(); cell++) {
            double expected = truth.probability(cell);
            assertEquals(expected, odds.probability(cell), 1e-12);
            assertEquals(expected == 0 && !position.isOpen(cell), odds.isSafe(cell));
            assertEquals(expected == 1, odds.isMine(cell));
            sum += odds.probability(cell);
        }
        assertEquals(position.size().mines(), sum, 1e-9);
    }
}
