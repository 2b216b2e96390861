package minesweeper.ui.learning.exercise;

import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.solver.hints.Explanation;
import minesweeper.solver.hints.Place;
import minesweeper.solver.hints.Step;
import minesweeper.ui.assist.marks.Marks;
import minesweeper.ui.assist.reason.ReasonView;
import minesweeper.ui.board.Face;
import minesweeper.ui.board.canvas.BoardKeys;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.canvas.CellCursor;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.canvas.Tiles;
import minesweeper.ui.board.tab.TabTrace;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.handlers.LocalHandler;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.handlers.IHandlerActivation;

/**
 * A position in the current skin, with words and buttons beside it, or under it in a tall tab. It only reports the
 * player's moves: what they do is up to its owner. The board's keys and the zoom work on it.
 */
public final class ExerciseBoard extends Composite {
    /** What the player asks for, by mouse or key. */
    public interface Moves {
        /** On a covered cell without a flag. */
        void open(int cell);

        /** On a covered cell, with or without a flag. */
        void flag(int cell);

        /** On an opened cell, however many flags it touches. */
        void chord(int cell);

        /** A plain click on a number or a flag, which is no move. It serves where any click on the board goes on. */
        default void idleClick() {}
    }

    /** Takes the player's raw inputs, for a real game to play. */
    public interface Inputs {
        /** The place is at {@link Input#CELL_SIZE} pixels a cell. */
        void input(InputKind kind, int x, int y);
    }

    private final IWorkbenchPartSite site;
    private final BoardPanel panel;
    private final Notes notes;
    private final ExerciseInput input;
    private Marks marks = Marks.NONE;
    private int shownMinesLeft;

    /** The parent must lay it out, as the one that an editor is given does. */
    public ExerciseBoard(Composite parent, IWorkbenchPartSite site, Moves moves) {
        super(parent, SWT.NONE);
        this.site = site;
        Settings settings = Services.of(site).settings();
        panel = new BoardPanel(this, Look.preferred(settings), Tiles.covered(BoardSize.BEGINNER));
        panel.caption().setVisible(false);
        notes = new Notes(this, panel);
        panel.cells().addLayer((gc, cells) -> {
            marks.paint(gc, panel.cells().viewport(), panel.cells().tiles(), cells);
            reason().paint(gc, cells);
        });
        input = new ExerciseInput(panel, settings, moves);
        if (site.getPart() instanceof IEditorPart editor) {
            new TabTrace(panel.cells(), editor);
        }
        BoardKeys keys = new BoardKeys(site, panel.cells());
        // Whatever takes the board's place in the tab needs the arrows for itself.
        addListener(SWT.Hide, event -> keys.setWanted(false));
        addListener(SWT.Show, event -> keys.setWanted(true));
        input.commands().forEach(this::handle);
        handle(ReasonView.BACK, reason()::back);
        handle("minesweeper.zoomIn", () -> panel.zoomBy(1));
        handle("minesweeper.zoomOut", () -> panel.zoomBy(-1));
        handle("minesweeper.zoomToFit", () -> panel.setZoom(BoardPanel.FIT));
        addListener(SWT.Resize, event -> arrange());
        follow(settings);
        settings.listen(this, event -> follow(settings));
    }

    /** Returns the board, for its clock, its face and layers of one's own. */
    public BoardPanel panel() {
        return panel;
    }

    /** Returns the place for words and buttons. */
    public Notes notes() {
        return notes;
    }

    /** Shows a position and its count of mines left, without marks. */
    public void show(Position position) {
        long flags = IntStream.range(0, position.size().cells())
                .filter(position::isFlagged)
                .count();
        show(Tiles.of(position), position.size().mines() - (int) flags, Face.SMILING);
    }

    /** Shows any tiles, such as mines, without marks. */
    public void show(Tiles tiles, int minesLeft, Face face) {
        input.show(tiles);
        shownMinesLeft = minesLeft;
        setFace(face);
        mark();
        explain(Explanation.NONE);
    }

    /** Shows a game after an input. Only the cells that changed are painted, and at once. */
    public void showMove(Tiles tiles, int minesLeft, Face face) {
        if (input.show(tiles)) {
            panel.cells().paintChangeNow();
        }
        shownMinesLeft = minesLeft;
        setFace(face);
    }

    /** Hands every input to a game instead of reporting moves, or with none reports moves again. */
    public void playOn(Optional<Inputs> game) {
        input.playOn(game);
    }

    public void setFace(Face face) {
        panel.showHeader(shownMinesLeft, face);
    }

    /** Replaces the marks that stand without a sentence. */
    public void mark(Place... places) {
        marks = new Marks(Step.of(none -> "").showing(places).marks(), Map.of());
        panel.cells().redraw();
    }

    /** Draws a reason on the cells, with its sentences under the heading, until the next position is shown. */
    public void explain(Explanation explanation) {
        notes.explain(explanation);
    }

    /** Returns the explanation in sight. The owner gives {@link ReasonView#FORWARD} its meaning, since that is also Hint. */
    public ReasonView reason() {
        return notes.reason();
    }

    /** Drops any click that is under way, and those of the next moment: they were meant for what was shown before. */
    public void ignoreFollowThrough() {
        input.ignoreFollowThrough();
    }

    /** Makes a command, such as {@code minesweeper.newGame}, do something else while this tab is the active one. */
    public void handle(String commandId, Runnable action) {
        IHandlerActivation activation = LocalHandler.activate(site, commandId, action);
        addListener(SWT.Dispose, event -> activation.getHandlerService().deactivateHandler(activation));
    }

    @Override
    public boolean setFocus() {
        // While it is being disposed of, a child that goes hands the focus to its parents.
        return !panel.cells().isDisposed() && panel.setFocus();
    }

    /** Returns the cell that keys act on. */
    public CellCursor cellCursor() {
        return input.cursor();
    }

    private void follow(Settings settings) {
        panel.follow(settings);
        panel.showSigns(settings.isFlagMode(), "");
        notes.setLook(panel.cells().look());
    }

    /** The split depends only on the tab's size, so that a longer text never moves the board. */
    private void arrange() {
        Rectangle area = getClientArea();
        if (area.width >= area.height) {
            int width = Math.min(notes.wantedWidth(), area.width / 2);
            panel.setBounds(0, 0, area.width - width, area.height);
            notes.setBounds(area.width - width, 0, width, area.height);
        } else {
            int height = area.height * 2 / 5;
            panel.setBounds(0, 0, area.width, area.height - height);
            notes.setBounds(0, area.height - height, area.width, height);
        }
    }
}
