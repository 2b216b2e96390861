package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import minesweeper.e2e.driver.CopiedPicture;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ScreenshotTest {
    /** Only the counter tells that it has 9 mines. */
    private static final String BOARD =
            "10x7/9 ....*..... .......*.. .......... ...*....*. .......... ......*... ....*.*.**";

    @RegisterExtension
    final Player player = new Player();

    @Test
    void aPastedScreenshotGetsARightHintAndNothingThatReadsItLoadsBefore() throws Exception {
        Path loaded = player.folder().resolve("classes.log");
        player.runWith(
                program -> program.environment().put("MINESWEEPER_JAVA_OPTS", "-Xlog:class+load:file=" + loaded));
        Window window = player.open(BOARD);
        String position = window.open(0, 0);
        Path picture = player.folder().resolve("desktop.png");
        player.desktop().awaitRest();
        player.desktop().screen().save(picture);
        CopiedPicture.put(player.desktop(), picture);
        assertEquals(List.of(), readersIn(loaded));

        window.switchBy("ctrl+v");
        window.press("o");
        window.awaitCells(position);
        Wait.untilEquals("009", window::minesLeft);
        assertFalse(readersIn(loaded).isEmpty());

        window.press("h h h");
        int cell = window.awaitCellsLike(".*S.*").indexOf('S');
        String mines = BOARD.substring(BOARD.indexOf(' ') + 1);
        assertEquals('?', position.charAt(cell));
        assertEquals('.', mines.charAt(cell));
    }

    private static List<String> readersIn(Path log) throws IOException {
        return Files.readAllLines(log).stream()
                .filter(line -> line.matches(".* (minesweeper\\.scan\\.|javax\\.imageio\\.|\\S*\\.OtherTexts ).*"))
                .toList();
    }
}
