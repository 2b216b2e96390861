package minesweeper.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardOptionsTest {
    @TempDir
    Path home;

    private Run run(String line) {
        return Run.of(home, (Object[]) line.split(" "));
    }

    @Test
    void playHandsItsOptionsToTheWindow() {
        assertEquals(
                List.of(List.of("bbbv=5-9", "board-only=true", "cell=12")),
                run("play --board-only --cell 12 --bbbv 5-9").windows());
        assertEquals(List.of(List.of("cell=0")), run("play --cell fit").windows());
    }

    @Test
    void aSkinIsHandedOnOnlyIfItHasTheSizeOfOne(@TempDir Path folder) throws IOException {
        Path skin = folder.resolve("skin.bmp");
        ImageIO.write(new BufferedImage(144, 122, BufferedImage.TYPE_BYTE_INDEXED), "bmp", skin.toFile());
        assertEquals(
                List.of(List.of("skin=" + skin)), run("play --skin " + skin).windows());
        ImageIO.write(new BufferedImage(144, 120, BufferedImage.TYPE_BYTE_INDEXED), "bmp", skin.toFile());
        assertEquals(List.of(), run("play --skin " + skin).windows());
        assertTrue(run("play --skin " + skin).err().contains("144 × 122 pixels, but this picture is 144 × 120"));
    }

    @ParameterizedTest
    @CsvSource({
        "play --cell 11, 2, from 12 to 128",
        "play --cell 129, 2, from 12 to 128",
        "play --cell 0, 2, from 12 to 128",
        "play --bbbv 30, 2, such as 120-150",
        "play --bbbv a-b, 2, such as 120-150",
        "generate --level expert --bbbv 9-5, 2, is above the highest",
        "generate --level expert --bbbv 382-400, 1, at most 381",
        "play --level beginner --bbbv 72-99, 1, at most 71"
    })
    void aBadValueIsExplainedAndNothingOpens(String line, int status, String reason) {
        assertEquals(List.of(), run(line).failed(status, reason).windows());
    }

    /** The boards are pinned, since a seed has to give the same one in every release. */
    @ParameterizedTest
    @CsvSource({
        "expert --bbbv 120-125, 120, 125, 1640870831",
        "expert --bbbv 120-125 --no-guess, 120, 125, 417314412",
        "10x10/36 --no-guess --bbbv 30-32, 30, 32, -1768528437"
    })
    void aSeedGivesItsBoardsInTheRange(String options, int min, int max, int hash) throws IOException {
        String boards = run("generate --seed 7 --level " + options).succeeded().out();
        int bbbv = Run.of(home, "stats", "--json", Files.writeString(home.resolve("board.txt"), boards))
                .object()
                .get("bbbv")
                .getAsInt();
        assertTrue(bbbv >= min && bbbv <= max, boards);
        assertEquals(hash, boards.hashCode(), boards);
    }
}
