package minesweeper.ui.services.widgets;

import java.util.function.IntSupplier;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.keys.IBindingService;

/**
 * Leaves the keys to a dialog while it is open. A tab that a job opens behind it makes the board's keys active again,
 * and those would swallow Escape, Space and the arrows.
 */
final class OwnKeys {
    private OwnKeys() {}

    static int during(IntSupplier dialog) {
        IBindingService keys = PlatformUI.getWorkbench().getService(IBindingService.class);
        boolean before = keys.isKeyFilterEnabled();
        keys.setKeyFilterEnabled(false);
        try {
            return dialog.getAsInt();
        } finally {
            keys.setKeyFilterEnabled(before);
        }
    }
}
