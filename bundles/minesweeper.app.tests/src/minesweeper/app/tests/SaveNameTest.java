package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import minesweeper.session.GameSession;
import minesweeper.ui.board.share.Saving;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.settings.Settings;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SaveNameTest {
    @AfterEach
    void forgetTheName() {
        Workbench.services().settings().store().setToDefault(Settings.PLAYER);
    }

    @Test
    void onlyAGameThatIsOverIsNamedByItsTimeAnd3bvAndThePlayersNameIsMadeSafe() throws Exception {
        Workbench.services().settings().store().setValue(Settings.PLAYER, "../A:d*a?");
        BoardTab tab = Tabs.open("...", ".*.", "...");
        GameSession session = tab.session().orElseThrow();
        session.open(0);
        assertEquals("minesweeper-3x3-1", nameOf(tab));

        IntStream.of(1, 2, 3, 5, 6, 7, 8).forEach(session::open);
        String name = nameOf(tab);
        assertTrue(name.matches("[\\w-]*3x3[\\w-]*_\\d+\\.\\d{3}s_3BV8_A-d-a_\\d{4}-\\d\\d-\\d\\d"), name);
        Tabs.close(tab);
    }

    private static String nameOf(BoardTab tab) throws Exception {
        List<String> names = new ArrayList<>();
        Saving.proposeName(tab, names::add);
        Tabs.await(1, names::size);
        return names.get(0);
    }
}
