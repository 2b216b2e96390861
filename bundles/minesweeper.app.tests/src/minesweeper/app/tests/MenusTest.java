package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.ArrayList;
import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Rules;
import minesweeper.preferences.LevelList;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.levels.NamedLevel;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.settings.Levels;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.MenuItem;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MenusTest {
    private static final List<String> ODD_NAMES =
            List.of("R&D", "张三", "O'Neil", "=1+1", "me@home", "a\\b", "{0} %s", "<b>&amp;", "#1: x=y", "💣");

    private final Levels named = Workbench.services().levels();

    @AfterEach
    void restoreTheLevels() {
        named.save(LevelList.PRESETS);
        named.setLast(LevelChoice.listed(named.of(BoardSize.BEGINNER)));
    }

    @Test
    void oddLevelNamesAreKeptAndShownExactlyInTheMenuAndOnTheTab() throws Exception {
        List<NamedLevel> levels = new ArrayList<>(LevelList.PRESETS);
        for (String name : ODD_NAMES) {
            levels.add(new NamedLevel(name, new BoardSize(5 + levels.size(), 5, 3), Rules.NO_LIMIT, null));
        }
        named.save(levels);
        assertEquals(levels, named.all());

        List<String> labels = Menus.labels();
        int own = labels.indexOf("More Levels") + 1;
        assertEquals(ODD_NAMES, labels.subList(own, own + ODD_NAMES.size()), "The player's own come first");

        BoardTab tab = Tabs.open("*.");
        for (String name : ODD_NAMES) {
            MenuItem entry = Menus.entries().get(name);
            entry.setSelection(true);
            entry.notifyListeners(SWT.Selection, new Event());
            Tabs.await(name, () -> tab.editor().getTitle());
            assertEquals(name, named.current(named.last()).name());
        }
        Tabs.close(tab);
    }

    @Test
    void theSizeOfAGradedPresetAloneMeansTheUsualDealing() {
        assertNull(named.current(named.choiceOf(new BoardSize(30, 20, 130))).dealing());
    }

    @Test
    void aLineBreakOrTabInALevelsNameBecomesASpace() {
        named.save(List.of(new NamedLevel("one\ttwo\nthree", new BoardSize(5, 5, 3), Rules.NO_LIMIT, null)));
        assertEquals(
                List.of("", "", "", "one two three"),
                named.all().stream().map(NamedLevel::name).toList());
    }
}
