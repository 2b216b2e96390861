package minesweeper.cli;

import static minesweeper.cli.Run.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShapeOptionsTest {
    @TempDir
    Path folder;

    @Test
    void aBoardOfEveryShapeIsGeneratedConvertedAndMeasured() throws IOException {
        for (Shape shape : Shapes.all()) {
            Path board = Files.writeString(
                    folder.resolve(shape.id() + ".txt"),
                    run("generate", "--level", shape.id() + ":expert", "--seed", 1)
                            .succeeded()
                            .out());
            Path game = folder.resolve(shape.id() + ".rawvf");
            run("convert", board, game).succeeded();
            assertHas(
                    "{shape: " + shape.id() + ", mines: 99}",
                    run("stats", "--json", game).object());
        }
        run("stats", folder.resolve("hex.txt")).printed("Hexagons · Expert");
        run("convert", folder.resolve("hex.txt"), folder.resolve("hex.evf")).failed(1, "only classic boards");
    }

    @Test
    void theHistoryTellsShapesApart() throws IOException {
        Workspace files = new Workspace(folder);
        Path knight =
                Files.writeString(folder.resolve("knight.rawvf"), "Shape: knight\n" + Files.readString(files.replay));
        files.run("import", files.replay, knight).succeeded();
        assertHas(
                "{shape: knight}",
                files.run("history", "--json", "--level", "knight:3x1/1").object());
        assertHas(
                "{shape: square}",
                files.run("history", "--json", "--level", "3x1/1").object());
        files.run("history", "--csv").printed(",knight\r\n", ",square\r\n");
    }

    @Test
    void theWindowIsHandedTheShapeOfALevelAndOfACode() {
        String code = "shape=hex&size=5x3&mines=841";
        assertEquals(
                List.of(List.of("level=triangle:35x14/99", "code=" + code)),
                run("play", "--level", "triangle:expert", code).windows());
        run("play", "--level", "hex").failed(2, "as in hex:expert");
        run("completion").printed("torus:beginner");
    }

    @Test
    void theMapOfHexagonsHasItsOddRowsIndented() {
        Run.withInput("hex:2x2/1\n1?\n??\n", folder, "analyze", "-")
                .printed("Hexagons: ", "0 |   1 50%", "1 |   50%   S");
    }

    private Run run(Object... args) {
        return Run.of(folder.resolve("home"), args);
    }
}
