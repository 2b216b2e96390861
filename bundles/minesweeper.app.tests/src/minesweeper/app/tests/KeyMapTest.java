package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import minesweeper.app.keys.KeyMap;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.jface.bindings.Binding;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.jface.bindings.keys.KeyStroke;
import org.eclipse.swt.SWT;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.keys.IBindingService;
import org.junit.jupiter.api.Test;

class KeyMapTest {
    private static final KeySequence F11 = key(SWT.F11);

    private final Binding[] defaults = Workbench.service(IBindingService.class).getBindings();
    private final KeyMap keys = new KeyMap(defaults);
    private final ParameterizedCommand about = command("minesweeper.about");
    private final ParameterizedCommand fullScreen = command("minesweeper.fullScreen");

    private static KeySequence key(int code) {
        return KeySequence.getInstance(KeyStroke.getInstance(code));
    }

    private static ParameterizedCommand command(String id) {
        return new ParameterizedCommand(Workbench.service(ICommandService.class).getCommand(id), null);
    }

    @Test
    void aKeyThatIsTakenNamesItsCommandAndMovesOver() {
        assertEquals(List.of(fullScreen), keys.conflicts(about, F11));
        keys.assign(about, F11);

        var reopened = new KeyMap(
                Stream.concat(Stream.of(defaults), keys.changes().stream()).toArray(Binding[]::new));
        assertEquals(List.of(F11), reopened.keysOf(about));
        assertEquals(List.of(), reopened.keysOf(fullScreen));
    }

    @Test
    void aBareLetterWorksOnlyOnTheBoard() {
        keys.assign(about, key('J'));
        assertEquals(
                List.of("minesweeper.context.board"),
                keys.changes().stream().map(Binding::getContextId).toList());
    }

    @Test
    void theDefaultsAreNoChange() {
        keys.assign(about, F11);
        keys.restoreDefaults();
        assertEquals(List.of(), keys.changes());
    }

    @Test
    void noDefaultKeyIsInConflict() {
        for (ParameterizedCommand command : keys.commands()) {
            for (KeySequence sequence : keys.keysOf(command)) {
                assertEquals(List.of(), keys.conflicts(command, sequence), sequence + " of " + command.getId());
            }
        }
    }
}
