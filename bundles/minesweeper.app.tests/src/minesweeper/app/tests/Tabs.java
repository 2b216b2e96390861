package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Field;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.board.tab.BoardTab;

/** Board tabs for tests, and waiting for what they do later. */
final class Tabs {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private Tabs() {}

    /** Opens a tab with a given board, whose rows have * for a mine. */
    static BoardTab open(String... rows) {
        String cells = String.join("", rows);
        int[] mines = IntStream.range(0, cells.length())
                .filter(cell -> cells.charAt(cell) == '*')
                .toArray();
        Minefield field = Minefield.of(rows[0].length(), rows.length, mines);
        BoardTab tab = Boards.open(
                        Workbench.page(), GameFactory.of(Workbench.page()).given(field, Game.NO_CELL))
                .orElseThrow();
        Workbench.settle();
        return tab;
    }

    static void close(BoardTab tab) {
        Workbench.page().closeEditor(tab.editor(), false);
        Workbench.settle();
    }

    /** Handles events until something looks as expected. */
    static <T> void await(T expected, Callable<T> look) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        Workbench.settle();
        T seen = look.call();
        while (!expected.equals(seen) && System.nanoTime() < deadline) {
            Thread.sleep(5);
            Workbench.settle();
            seen = look.call();
        }
        assertEquals(expected, seen);
    }

    /** Reads what SWT keeps to itself. */
    static Object hiddenField(Object owner, String name) throws ReflectiveOperationException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field.get(owner);
    }
}
