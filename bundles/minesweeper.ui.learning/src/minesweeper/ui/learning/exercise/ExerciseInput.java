package minesweeper.ui.learning.exercise;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import minesweeper.engine.Position;
import minesweeper.engine.geometry.Geometry;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Mouse;
import minesweeper.engine.play.Move.Action;
import minesweeper.engine.play.Rules;
import minesweeper.session.FollowThrough;
import minesweeper.session.NextCell;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.canvas.AccessibleGrid;
import minesweeper.ui.board.canvas.BoardCanvas;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.canvas.Buttons;
import minesweeper.ui.board.canvas.CellCursor;
import minesweeper.ui.board.canvas.Tiles;
import minesweeper.ui.board.canvas.Viewport;
import minesweeper.ui.board.input.LongPress;
import minesweeper.ui.learning.exercise.ExerciseBoard.Inputs;
import minesweeper.ui.learning.exercise.ExerciseBoard.Moves;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;

/** Turns the mouse and the board's keys into moves, by the same buttons and preferences as in a game. */
final class ExerciseInput {
    private final BoardPanel panel;
    private final Settings settings;
    private final Moves moves;
    private final CellCursor cursor;
    private final LongPress longPress;
    private final FollowThrough followThrough = new FollowThrough(System::nanoTime);

    /** What the release of each button that is down will be. */
    private final Map<Integer, @Nullable InputKind> releases = new HashMap<>();

    private Mouse mouse = new Mouse(Rules.CLASSIC);
    private Tiles tiles;
    private int pointed = Game.NO_CELL;
    private Optional<Inputs> game = Optional.empty();

    /** Where the pointer or the keys last were, in a game's pixels. */
    private Point place = new Point(-1, -1);

    ExerciseInput(BoardPanel panel, Settings settings, Moves moves) {
        this.panel = panel;
        this.settings = settings;
        this.moves = moves;
        BoardCanvas canvas = panel.cells();
        tiles = canvas.tiles();
        cursor = new CellCursor(canvas);
        longPress = new LongPress(canvas, this::openHeld);
        new AccessibleGrid(canvas, cursor);
        for (int type : new int[] {SWT.MouseDown, SWT.MouseUp, SWT.MouseMove}) {
            canvas.addListener(type, this::translate);
        }
        canvas.addListener(SWT.FocusOut, event -> letGo());
    }

    /** Returns what the board's commands do, by their ids. */
    Map<String, Runnable> commands() {
        return Map.of(
                "minesweeper.openCell", () -> press(InputKind.KEY_OPEN),
                "minesweeper.markCell", () -> press(InputKind.KEY_MARK),
                "minesweeper.cursorLeft", () -> cursor.moveBy(-1, 0),
                "minesweeper.cursorRight", () -> cursor.moveBy(1, 0),
                "minesweeper.cursorUp", () -> cursor.moveBy(0, -1),
                "minesweeper.cursorDown", () -> cursor.moveBy(0, 1),
                "minesweeper.cursorNext",
                        () -> NextCell.after(position(), cursor.cell()).ifPresent(cursor::moveTo));
    }

    CellCursor cursor() {
        return cursor;
    }

    /** Returns whether any cell has to be painted. */
    boolean show(Tiles shown) {
        tiles = shown;
        return showPushed();
    }

    void playOn(Optional<Inputs> next) {
        game = Optional.empty();
        letGo();
        game = next;
    }

    void ignoreFollowThrough() {
        followThrough.start();
        letGo();
    }

    private Position position() {
        byte[] values = new byte[tiles.size().cells()];
        for (int cell = 0; cell < values.length; cell++) {
            Tile tile = tiles.at(cell);
            values[cell] =
                    tile.number() >= 0 ? (byte) tile.number() : tile == Tile.FLAG ? Position.FLAGGED : Position.COVERED;
        }
        return new Position(tiles.size(), values);
    }

    private void openHeld() {
        releases.clear();
        apply(InputKind.KEY_OPEN, pointed);
    }

    private void letGo() {
        longPress.stop();
        releases.clear();
        apply(InputKind.RELEASE_ALL, Game.NO_CELL);
    }

    private void press(InputKind key) {
        if (!followThrough.isUnderWay()) {
            cursor.act(cell -> {
                Geometry geometry = inputGeometry();
                Geometry.Pixel middle = geometry.centre(geometry.placeOf(cell));
                place = new Point(middle.x(), middle.y());
                apply(key, cell);
            });
        }
    }

    private Geometry inputGeometry() {
        return new Geometry(tiles.size(), Input.CELL_SIZE);
    }

    private void translate(Event event) {
        Point at = new Point(event.x, event.y);
        if (longPress.isWaiting()) {
            if (event.type == SWT.MouseMove && !longPress.isLeftFor(at)) {
                return;
            }
            // Anything but a resting pointer makes it a right press after all.
            longPress.stop();
            apply(InputKind.RIGHT_DOWN, pointed);
        }
        Viewport view = panel.cells().viewport();
        pointed = view.cellAt(event.x, event.y);
        place = view.toInput(inputGeometry(), event.x, event.y);
        InputKind kind = InputKind.MOVE;
        if (event.type == SWT.MouseDown && event.button <= 3 && !followThrough.isUnderWay()) {
            if (releases.isEmpty()) {
                boolean clickChords = settings.isOn(Settings.LEFT_CLICK_CHORDS);
                mouse = new Mouse(new Rules(false, false, settings.isOn(Settings.TAKE_BACK), clickChords, 0));
            }
            kind = Buttons.press(event, settings, true, cover(pointed) == Cover.OPEN);
            releases.put(event.button, Buttons.releaseOf(kind));
            if (mayBeLong(kind)) {
                longPress.start(pointed, at);
                return;
            }
        } else if (event.type == SWT.MouseUp) {
            InputKind release = releases.remove(event.button);
            kind = release == null ? kind : release;
        }
        apply(kind, pointed);
    }

    private boolean mayBeLong(InputKind press) {
        return settings.isFlagMode()
                && press == InputKind.RIGHT_DOWN
                && releases.size() == 1
                && cover(pointed) == Cover.BLANK;
    }

    private void apply(InputKind kind, int cell) {
        if (game.isPresent()) {
            game.get()
                    .input(settings.isOn(Settings.NO_FLAGS) && kind.marks() ? InputKind.MOVE : kind, place.x, place.y);
        } else {
            report(kind, cell);
        }
    }

    private void report(InputKind kind, int cell) {
        Cover under = cover(cell);
        Action action = mouse.apply(kind, under);
        showPushed();
        if (action == Action.LEFT && under == Cover.BLANK) {
            moves.open(cell);
        } else if (action == Action.RIGHT && (under == Cover.BLANK || under == Cover.FLAG)) {
            moves.flag(cell);
        } else if (action == Action.CHORD && under == Cover.OPEN) {
            moves.chord(cell);
        } else if (action == Action.LEFT && under != null) {
            moves.idleClick();
        }
    }

    private @Nullable Cover cover(int cell) {
        if (cell == Game.NO_CELL || cell >= tiles.size().cells()) {
            return null;
        }
        Tile tile = tiles.at(cell);
        return tile.number() >= 0 ? Cover.OPEN : tile == Tile.FLAG ? Cover.FLAG : Cover.BLANK;
    }

    private boolean showPushed() {
        Tiles plain = tiles;
        int centre = mouse.pushesCell() ? pointed : Game.NO_CELL;
        boolean around = mouse.pushesAround() && centre != Game.NO_CELL;
        IntPredicate held = cell -> cell == centre || around && plain.size().isNear(cell, centre);
        IntFunction<Tile> pushed =
                cell -> plain.at(cell) == Tile.COVERED && held.test(cell) ? Tile.PUSHED : plain.at(cell);
        return panel.show(new Tiles(plain.size(), pushed, plain.dimmed()));
    }
}
