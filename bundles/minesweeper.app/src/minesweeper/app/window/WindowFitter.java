package minesweeper.app.window;

import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.jobs.UiTimer;
import minesweeper.ui.services.settings.Settings;
import minesweeper.ui.services.widgets.Screens;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Shell;

/** Fits a window that shows only the board to that board, and gives it its own size back afterwards. */
final class WindowFitter {
    /** The size that the whole window had: width, height and whether it was maximised. */
    private static final String WHOLE_WINDOW = "wholeWindow";

    /** The cell of a board that fills its window, which holds from one level to the next. */
    private static final String CELL = "boardOnlyCell";

    private static final int FIRST_CELL = 24;
    private static final int MENU_PADDING = 18;

    /** On GTK, SWT takes a window that opened maximised to have no title bar. */
    private static final int UNMEASURED_FRAME = 16;

    /** Long enough for the window manager to have answered. */
    private static final int SETTLE_MS = 400;

    private final Shell shell;
    private final IPreferenceStore store;
    private final UiTimer settling;
    private Optional<BoardTab> hugged = Optional.empty();
    private Point asked = new Point(0, 0);

    /** The value of {@link #WHOLE_WINDOW}, which a restore of the preferences must not change under the window. */
    private String wholeWindow;

    WindowFitter(Shell shell, Settings settings) {
        this.shell = shell;
        store = settings.store();
        store.setDefault(CELL, FIRST_CELL);
        wholeWindow = store.getString(WHOLE_WINDOW);
        settling = new UiTimer(shell.getDisplay(), this::keepCell);
        shell.addListener(SWT.Resize, event -> {
            settling.cancel();
            hugged.ifPresent(tab -> settling.start(SETTLE_MS));
        });
    }

    /** To be called before anything is hidden. */
    void begin() {
        if (wholeWindow.isEmpty()) {
            wholeWindow = shell.getSize().x + "," + shell.getSize().y + "," + shell.getMaximized();
            if (shell.getMaximized()) {
                shell.setMaximized(false);
            }
        }
        store.setValue(WHOLE_WINDOW, wholeWindow);
    }

    void hug(BoardTab tab) {
        hugged = Optional.of(tab);
        if (shell.getFullScreen()) {
            return;
        }
        Rectangle screen = room();
        Rectangle client = shell.getClientArea();
        Point controls = tab.frame().barSize();
        Point rest = new Point(shell.getSize().x - client.width, shell.getSize().y - client.height + controls.y);
        Point wanted = tab.panel()
                .needs()
                .hugging(store.getInt(CELL), new Point(screen.width - rest.x, screen.height - rest.y));
        int width = Math.max(wanted.x, Math.max(controls.x, menuWidth()));
        resize(width + rest.x, wanted.y + rest.y);
    }

    void end() {
        hugged = Optional.empty();
        String[] whole = wholeWindow.split(",");
        wholeWindow = "";
        store.setToDefault(WHOLE_WINDOW);
        if (whole.length == 3 && (whole[0] + " " + whole[1]).matches("\\d{1,5} \\d{1,5}")) {
            resize(Integer.parseInt(whole[0]), Integer.parseInt(whole[1]));
            if (Boolean.parseBoolean(whole[2])) {
                shell.setMaximized(true);
            }
        }
    }

    /** Keeps the top left corner where it is, as far as the screen allows. */
    private void resize(int width, int height) {
        Rectangle screen = room();
        asked = new Point(Math.min(width, screen.width), Math.min(height, screen.height));
        if (asked.equals(shell.getSize())) {
            return;
        }
        Point corner = shell.getLocation();
        Point moved = new Point(
                Math.max(screen.x, Math.min(corner.x, screen.x + screen.width - asked.x)),
                Math.max(screen.y, Math.min(corner.y, screen.y + screen.height - asked.y)));
        if (moved.equals(corner)) {
            shell.setSize(asked);
        } else {
            shell.setBounds(moved.x, moved.y, asked.x, asked.y);
        }
    }

    private Rectangle room() {
        Rectangle room = Screens.room(shell.getMonitor());
        room.height -= Util.isGtk() ? UNMEASURED_FRAME : 0;
        return room;
    }

    /** The player has dragged the window to another size, and so chosen the cell. */
    private void keepCell() {
        hugged.filter(tab -> !tab.panel().isDisposed() && tab.panel().needs().fills())
                .filter(tab -> !shell.getSize().equals(asked) && !shell.getFullScreen() && !shell.getMaximized())
                .ifPresent(tab ->
                        store.setValue(CELL, tab.panel().cells().viewport().cellSize()));
    }

    /** SWT cannot measure a menu bar, and lets a narrow window cut it off. */
    private int menuWidth() {
        if (shell.getMenuBar() == null || Util.isMac()) {
            return 0;
        }
        GC gc = new GC(shell);
        int width = Stream.of(shell.getMenuBar().getItems())
                .mapToInt(item -> gc.textExtent(item.getText(), SWT.DRAW_MNEMONIC).x + MENU_PADDING)
                .sum();
        gc.dispose();
        return width;
    }
}
