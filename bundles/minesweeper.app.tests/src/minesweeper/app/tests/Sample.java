package minesweeper.app.tests;

import minesweeper.session.PositionRows;
import minesweeper.ui.board.tab.BoardTab;
import org.eclipse.core.commands.Command;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;

/**
 * The board that the tests of the analysis feature play.
 *
 * <pre>
 * * 1 0 0 0 0
 * 1 1 0 1 1 1
 * 0 1 1 2 * 1
 * 0 1 * 2 1 1
 * </pre>
 */
final class Sample {
    static final String BEGUN = "?10000/?10111/?112??/??????";
    /** A mine that the numbers give away once the game has begun. */
    static final int PLAIN_MINE = 16;

    static final int BOTTOM_LEFT = 18;

    private Sample() {}

    /** Opens a tab in which the first click is made, and waits until the solver is at its service. */
    static BoardTab begin() throws Exception {
        return begin(3, "*.....", "......", "....*.", "..*...");
    }

    static BoardTab begin(int firstCell, String... rows) throws Exception {
        BoardTab tab = Tabs.open(rows);
        tab.session().orElseThrow().open(firstCell);
        awaitSolver();
        return tab;
    }

    /** A tab gets its features after its first paint. */
    static void awaitSolver() throws Exception {
        Command hint = Workbench.service(ICommandService.class).getCommand("minesweeper.hint");
        Tabs.await(true, () -> {
            hint.setEnabled(Workbench.service(IHandlerService.class).getCurrentState());
            return hint.isEnabled();
        });
    }

    static String rows(BoardTab tab) {
        return PositionRows.of(tab.activity().game().position());
    }
}
