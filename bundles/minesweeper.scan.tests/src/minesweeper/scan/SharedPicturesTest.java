package minesweeper.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real screenshots of other programs. */
class SharedPicturesTest {
    private static final Path FOLDER = Path.of(System.getProperty("minesweeper.shared", ""), "screenshots");

    private static final Set<String> WITH_SEVEN_SEGMENTS = Set.of("xp", "online");

    @TestFactory
    Stream<DynamicTest> everyPictureIsReadAsItsBoard() throws IOException {
        Path manifest = FOLDER.resolve("MANIFEST.tsv");
        assumeTrue(Files.isRegularFile(manifest), "The screenshots are not in " + FOLDER);
        return Files.readAllLines(manifest).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .map(row -> DynamicTest.dynamicTest(row[0], () -> check(row[0], row[1], row[3])));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cut-off-three.png",
                "exif-turned.jpg",
                "flags-by-colour-only.png",
                "glossy-gradient.png",
                "letter-F-flags.png",
                "no-lines-between-open-cells.png",
                "webp.webp",
                "windows-7.png"
            })
    void whatOnceWasMisreadIsRead(String file) throws IOException, ScanException {
        Path expected = FOLDER.resolve("../faults/" + file.replaceFirst("\\.\\w+$", ".expected"));
        assumeTrue(Files.isRegularFile(expected), "There is no " + expected);
        List<String> board = Files.readAllLines(expected);
        assertEquals(board.subList(1, board.size()), scan("../faults/" + file).rows());
    }

    private static void check(String file, String look, String counter) throws IOException, ScanException {

        Scan scan = scan(file);
        List<String> board = Files.readAllLines(FOLDER.resolve(file.replaceFirst("\\.\\w+$", ".txt")));
        assertEquals(board.subList(1, board.size()), scan.rows());
        if (WITH_SEVEN_SEGMENTS.contains(look) || scan.counter().isPresent()) {
            assertEquals(
                    counter.isEmpty() ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(counter)),
                    scan.counter());
        }
    }

    private static Scan scan(String file) throws IOException, ScanException {
        return BoardScanner.scan(PictureFiles.read(Files.readAllBytes(FOLDER.resolve(file))));
    }
}
