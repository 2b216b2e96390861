package minesweeper.e2e;

import java.nio.file.Files;
import java.nio.file.Path;
import minesweeper.e2e.driver.Desktop;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;

/** Backs up and restores through the File menu. */
final class BackupDialogs {
    private BackupDialogs() {}

    static void backUp(Desktop desktop, Path file) throws Exception {
        desktop.press("alt+f End Up Return");
        desktop.awaitFocus("Back Up");
        desktop.press("ctrl+a");
        desktop.type(file + "\n");
        Wait.until("the backup", () -> Files.exists(file), written -> written);
        dismiss(desktop, "Back Up");
    }

    static void restore(Desktop desktop, Path file) throws Exception {
        desktop.press("alt+f End Return");
        desktop.awaitFocus("Restore");
        String chooser = desktop.settledFocus();
        desktop.press("ctrl+l");
        desktop.type(file.toString());
        // GTK enables Open some time after the typing, and says nothing of it.
        Wait.until(
                "the question",
                () -> {
                    desktop.press("alt+o");
                    return desktop.settledFocus();
                },
                focused -> !focused.equals(chooser));
        desktop.awaitFocus("Restore");
        desktop.press("Return");
    }

    /** Closes the message that ends a backup or a restore. */
    static void dismiss(Desktop desktop, String title) throws Exception {
        desktop.awaitFocus(title);
        desktop.press("Escape");
        desktop.awaitFocus(Window.TITLE);
    }
}
