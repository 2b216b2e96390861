package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.app.help.HowToPlayDialog;
import minesweeper.app.help.RulesInForce;
import minesweeper.app.keys.KeyMap;
import minesweeper.app.keys.KeysPage;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Shapes;
import minesweeper.session.levels.NamedLevel;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.bindings.Binding;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.jface.preference.PreferenceDialog;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.eclipse.ui.keys.IBindingService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ReboundKeysTest {
    private final IBindingService bindings = Workbench.service(IBindingService.class);
    private final Binding[] defaults = bindings.getBindings();

    @AfterEach
    void restoreTheKeys() throws IOException {
        bindings.savePreferences(bindings.getActiveScheme(), defaults);
    }

    private static ParameterizedCommand command(String id) {
        return new ParameterizedCommand(Workbench.service(ICommandService.class).getCommand(id), null);
    }

    private void rebind(String id, String key) throws Exception {
        var keys = new KeyMap(defaults);
        keys.assign(command(id), KeySequence.getInstance(key));
        bindings.savePreferences(
                bindings.getActiveScheme(),
                Stream.concat(Stream.of(defaults), keys.changes().stream()).toArray(Binding[]::new));
    }

    @Test
    void thePageNamesEachKeyOnceAsAKeyboardDoesAndClipsNoRow() {
        PreferenceDialog dialog = PreferencesUtil.createPreferenceDialogOn(
                Workbench.window().getShell(), "minesweeper.preferences.keys", null, null);
        dialog.setBlockOnOpen(false);
        dialog.open();
        try {
            Workbench.settle();
            Table table = ControlSearch.in(((KeysPage) dialog.getSelectedPage()).getControl(), Table.class)
                    .findFirst()
                    .orElseThrow();
            Map<String, String> rows = new HashMap<>();
            var gc = new GC(table);
            for (TableItem row : table.getItems()) {
                rows.put(row.getText(0), row.getText(1));
                List<String> keys = List.of(row.getText(1).split(", "));
                assertEquals(keys.stream().distinct().toList(), keys);
                assertFalse(row.getText(1).contains("_"), row.getText(1));
                for (int column = 0; column < 2; column++) {
                    String text = row.getText(column);
                    assertTrue(gc.stringExtent(text).x < table.getColumn(column).getWidth(), text);
                }
            }
            gc.dispose();
            assertTrue(table.getColumn(0).getWidth() + table.getColumn(1).getWidth() <= table.getSize().x);
            assertTrue(rows.get("Zoom Out").endsWith("Numpad -"), rows.get("Zoom Out"));
        } finally {
            dialog.close();
        }
    }

    @Test
    void aReboundKeyReplacesTheOldOneOnABoardAndInThePositionEditor() throws Exception {
        Set<String> expected = new HashSet<>(Set.of("J in minesweeper.context.board"));
        if (Platform.getBundle("minesweeper.ui.assist") != null) {
            expected.add("J in minesweeper.context.position");
        }
        rebind("minesweeper.undo", "J");
        assertEquals(
                expected,
                Stream.of(bindings.getBindings())
                        .filter(binding ->
                                binding.getType() == Binding.USER && binding.getParameterizedCommand() != null)
                        .map(binding -> binding.getTriggerSequence() + " in " + binding.getContextId())
                        .collect(Collectors.toSet()));
        assertEquals(
                List.of(KeySequence.getInstance("J")),
                new KeyMap(bindings.getBindings()).keysOf(command("minesweeper.undo")));
    }

    @Test
    void howToPlayNamesTheKeysOfToday() throws Exception {
        rebind("minesweeper.markCell", "P");
        var dialog = new HowToPlayDialog(
                Workbench.window().getShell(),
                new RulesInForce(Workbench.services().settings(), NamedLevel.of(BoardSize.BEGINNER), Shapes.SQUARE));
        dialog.create();
        String text = ControlSearch.in(dialog.getShell(), Label.class)
                .map(Label::getText)
                .collect(Collectors.joining("\n"));
        dialog.close();
        assertTrue(text.contains("Flag: P\n"), text);
        assertTrue(text.contains("New game: F2. Pause: no key\n"), text);
        boolean analysis = Workbench.service(ICommandService.class)
                .getCommand("minesweeper.hint")
                .isDefined();
        assertEquals(List.of(analysis, analysis), List.of(text.contains("Hint (H)"), text.contains("No Guess")), text);
    }
}
