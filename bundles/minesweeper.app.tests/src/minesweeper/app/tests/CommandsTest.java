package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import minesweeper.session.GameSession;
import minesweeper.ui.board.tab.BoardTab;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.model.application.ui.menu.MToolBar;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.jface.preference.PreferenceDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.keys.IBindingService;
import org.junit.jupiter.api.Test;

/** How much is in sight, and that the rest can be reached. */
class CommandsTest {
    private static final String ALL_COMMANDS = "minesweeper.allCommands";

    @Test
    void theMenusHaveAtMost60EntriesTheToolbar6IconsAndThePreferences5Pages() throws CommandException {
        List<String> entries = Menus.labels();
        assertTrue(entries.containsAll(List.of("Game", "Beginner", "8 × 8, 10 mines")), entries::toString);
        assertTrue(entries.size() <= 60, entries.size() + " entries: " + entries);

        long icons = Workbench.service(EModelService.class)
                .findElements(Workbench.service(MWindow.class), "minesweeper.toolbar", MToolBar.class)
                .stream()
                .flatMap(bar -> Stream.of(((ToolBar) bar.getWidget()).getItems()))
                .filter(item -> item.getImage() != null)
                .count();
        assertTrue(icons >= 4 && icons <= 6, icons + " icons");

        Dialogs.in(
                "minesweeper.preferences",
                dialog -> assertEquals(
                        List.of("General", "Levels", "Look", "Advanced", "Keys"),
                        Stream.of(((PreferenceDialog) dialog.getData())
                                        .getTreeViewer()
                                        .getTree()
                                        .getItems())
                                .map(TreeItem::getText)
                                .toList()));
    }

    @Test
    void everyCommandIsChosenByTypingItsNameIntoAListThatHasAKey() throws CommandException {
        assertNotNull(Workbench.service(IBindingService.class).getBestActiveBindingFor(ALL_COMMANDS));
        List<String> names = new ArrayList<>();
        for (Command command : Workbench.service(ICommandService.class).getDefinedCommands()) {
            // Save as a Picture lives on only as another way to Share, for a key that a player gave it.
            if (command.getId().startsWith("minesweeper.") && !command.getId().equals("minesweeper.savePicture")) {
                names.add(command.getName().replace("…", ""));
            }
        }
        assertTrue(names.contains("Cursor Left"), names::toString);
        assertEquals(names.stream().distinct().toList(), names, "Two commands have one name");
        Dialogs.in(
                ALL_COMMANDS,
                dialog -> names.forEach(
                        name -> assertEquals(name, search(dialog, name).getText(0))));
    }

    @Test
    void theListRunsACommandOnTheActiveTabAndRefusesOneThatDoesNotApply() throws CommandException {
        BoardTab tab = Tabs.open("*.*.", "....");
        GameSession game = tab.session().orElseThrow();
        game.open(1);
        Dialogs.in(ALL_COMMANDS, dialog -> {
            assertEquals("Not now", search(dialog, "replay faster").getText(2));
            assertFalse(dialog.getDefaultButton().isEnabled());
            assertEquals("P", search(dialog, "pause").getText(1));
            // As the loss of the focus does.
            game.pause();
            Dialogs.accept(dialog);
        });
        assertTrue(game.isPaused());
        Tabs.close(tab);
    }

    private static TableItem search(Shell dialog, String typed) {
        Workbench.visible(Text.class, dialog).get(0).setText(typed);
        return Workbench.visible(Table.class, dialog).get(0).getSelection()[0];
    }
}
