package minesweeper.ui.board.share;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.Shape;
import minesweeper.engine.play.Game;
import minesweeper.engine.text.Texts;
import minesweeper.formats.GameFile;
import minesweeper.formats.boards.BoardCode;
import minesweeper.formats.files.GameFiles;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.games.SampleGames;
import minesweeper.ui.board.tab.BoardTab;

/** The forms in which a tab's board can be shared. A new form needs only an entry in {@link #formsOf}. */
public final class Sharing {
    private static final Texts TEXTS = Texts.of(Sharing.class);

    private Sharing() {}

    public static void share(BoardTab tab) {
        new ShareDialog(tab.panel().getShell(), formsOf(tab), caution(tab))
                .ask()
                .filter(form -> !tab.panel().isDisposed())
                .ifPresent(ShareForm::share);
    }

    /** Shares a position that is no part of a game. */
    public static void share(BoardPanel panel, Position position) {
        ShareForm form = positionForm(() -> position, () -> Exchange.copyPosition(panel, position));
        new ShareDialog(panel.getShell(), List.of(form), "")
                .ask()
                .filter(chosen -> !panel.isDisposed())
                .ifPresent(ShareForm::share);
    }

    private static List<ShareForm> formsOf(BoardTab tab) {
        Shape shape = tab.activity().game().size().shape();
        // Looking costs nothing, so it must show neither the mines nor a position while its clock is stopped.
        Game shown = Exchange.isSecret(tab) ? example(shape) : tab.activity().game();
        List<ShareForm> forms = new ArrayList<>();
        if (tab.activity().game().minefield() != null) {
            GameFile.Board board = Exchange.isSecret(tab)
                    ? new GameFile.Board(shown.recording().minefield(), 0)
                    : Exchange.board(tab);
            forms.add(new TextForm(
                    TEXTS.get("shareCode"),
                    TEXTS.get("shareCodeExplained"),
                    () -> BoardCode.of(board),
                    () -> Exchange.copyCode(tab)));
            forms.add(new TextForm(
                    TEXTS.get("shareBoard"),
                    TEXTS.get("shareBoardExplained"),
                    () -> GameFiles.toText(board),
                    () -> Exchange.copyBoard(tab)));
        }
        forms.add(positionForm(shown::position, () -> Exchange.copyPosition(tab)));
        return forms;
    }

    private static ShareForm positionForm(Supplier<Position> previewed, Runnable copy) {
        return new TextForm(
                TEXTS.get("sharePosition"),
                TEXTS.get("sharePositionExplained"),
                () -> GameFiles.toText(new GameFile.Puzzle(previewed.get())),
                copy);
    }

    private static String caution(BoardTab tab) {
        if (tab.activity().game().minefield() == null) {
            return TEXTS.get("shareNoMines");
        }
        if (!Exchange.isSecret(tab)) {
            return "";
        }
        return tab.watch().isPresent() ? TEXTS.get("shareCovered") : TEXTS.get("shareMakesPractice");
    }

    private static Game example(Shape shape) {
        return SampleGames.afterOneClick(Minefield.of(new BoardSize(8, 5, 0, shape), 5, 19, 22, 33, 36), 0);
    }
}
