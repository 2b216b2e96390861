package minesweeper.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClicksCommandTest {
    @Test
    void boardsAndReplaysGetTheirClicksAndAPositionIsRefused(@TempDir Path folder) throws Exception {
        Workspace files = new Workspace(folder);
        Path ring = Files.writeString(folder.resolve("ring.txt"), "3x3/1\n...\n.*.\n...\n");
        List<JsonObject> answers = files.run("clicks", "--json", ring, files.replay, files.position)
                .objects();

        JsonObject board = answers.get(0);
        assertEquals(8, board.get("bbbv").getAsInt());
        assertEquals(5, board.get("fewest").getAsInt());
        assertTrue(board.get("complete").getAsBoolean());
        assertEquals("[\"right\",1,1]", board.getAsJsonArray("clicks").get(1).toString());
        assertEquals(
                "[[\"left\",0,0],[\"left\",2,0]]", answers.get(1).get("clicks").toString());
        assertTrue(answers.get(2).has("error"));
        assertTrue(files.run("clicks", ring).out().contains("Fewest clicks: 5 (3BV 8, ZiNi 5)"));
    }

    @Test
    void anotherShapeIsRefusedWithTheReason(@TempDir Path folder) throws Exception {
        Path hexagons = Files.writeString(folder.resolve("hex.txt"), "hex:3x3/1\n...\n.*.\n...\n");
        JsonObject answer = new Workspace(folder)
                .run("clicks", "--json", hexagons)
                .objects()
                .get(0);
        assertTrue(answer.get("error").getAsString().contains("only on the classic board of squares"));
    }
}
