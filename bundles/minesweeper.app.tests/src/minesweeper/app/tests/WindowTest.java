package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.Test;

class WindowTest {
    @Test
    void thereIsOneWindow() {
        assertEquals(1, PlatformUI.getWorkbench().getWorkbenchWindowCount());
    }
}
