package minesweeper.ui.board;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import minesweeper.art.Mood;
import minesweeper.art.skins.TileKind;
import org.junit.jupiter.api.Test;

class TileTest {
    @Test
    void theApiAndTheArtNameTheSameThingsInTheSameOrder() {
        assertEquals(Arrays.toString(Tile.values()), Arrays.toString(TileKind.values()));
        assertEquals(Arrays.toString(Face.values()), Arrays.toString(Mood.values()));
    }
}
