package minesweeper.ui.board.incoming;

import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;
import minesweeper.formats.GameFile;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.board.tab.BoardTab;
import org.eclipse.ui.IWorkbenchPage;

/** Opens a board from outside. If it came with a time to beat, its tab says so before the game and after it. */
public final class GivenBoard implements BoardTab.Listener {
    private static final Texts TEXTS = Texts.of(GivenBoard.class);

    private final BoardTab tab;
    private final Minefield mines;
    private final long beatMs;

    private GivenBoard(BoardTab tab, Minefield mines, long beatMs) {
        this.tab = tab;
        this.mines = mines;
        this.beatMs = beatMs;
    }

    public static void open(IWorkbenchPage page, GameFile.Board board) {
        Boards.open(page, GameFactory.of(page).given(board.minefield(), board.startCell()))
                .ifPresent(tab -> board.beatMs().ifPresent(timeMs -> {
                    GivenBoard given = new GivenBoard(tab, board.minefield(), timeMs);
                    tab.addListener(given);
                    given.gameReplaced();
                }));
    }

    /** Retry brings the same board again. */
    @Override
    public void gameReplaced() {
        if (isInTab()) {
            String said = tab.panel().caption().text();
            tab.say((TEXTS.get("beatThis", Numerals.seconds(beatMs)) + "\n" + said).strip());
        }
    }

    @Override
    public void gameEnded() {
        Game game = tab.activity().game();
        if (isInTab() && game.status().isWon()) {
            long lead = beatMs - game.timeMs();
            String key = lead == 0 ? "beatLevel" : lead > 0 ? "beatFaster" : "beatSlower";
            tab.say(TEXTS.get(key, Numerals.seconds(beatMs), Numerals.seconds(Math.abs(lead))));
        }
    }

    private boolean isInTab() {
        return mines.equals(tab.activity().game().minefield());
    }
}
