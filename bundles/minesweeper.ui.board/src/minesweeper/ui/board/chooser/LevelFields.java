package minesweeper.ui.board.chooser;

import java.util.function.Supplier;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Shape;
import minesweeper.engine.play.CustomSize;
import minesweeper.engine.play.Rules;
import minesweeper.engine.text.Texts;
import minesweeper.session.levels.NamedLevel;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/**
 * The fields for a level's height, width, mines and time limit, in pairs of label and field. Reading them throws an
 * {@link IllegalArgumentException} whose message is for the player.
 */
public final class LevelFields {
    private static final Texts TEXTS = Texts.of(LevelFields.class);
    private static final int USUAL_LIMIT = Rules.defaultTimeLimit(BoardSize.BEGINNER);

    private final Text height;
    private final Text width;
    private final Text mines;
    private final Button limited;
    private final Text limit;
    private final Supplier<Shape> shape;

    /** Until the player touches the time limit, it is the default for whatever size is typed. */
    private boolean limitFollowsSize;

    public LevelFields(Composite grid, NamedLevel level, Supplier<Shape> shape, Runnable changed) {
        this.shape = shape;
        height = field(grid, TEXTS.get("height"));
        width = field(grid, TEXTS.get("width"));
        mines = field(grid, TEXTS.get("mines"));
        limited = new Button(grid, SWT.CHECK);
        limited.setText(TEXTS.get("timeLimit"));
        limit = text(grid);
        show(level);
        for (Text text : new Text[] {height, width, mines}) {
            text.addListener(SWT.Modify, event -> {
                followSize();
                changed.run();
            });
        }
        limit.addListener(SWT.Modify, event -> {
            limitFollowsSize = false;
            changed.run();
        });
        limited.addListener(SWT.Selection, event -> {
            limitFollowsSize = false;
            setLimited(limited.getSelection());
            changed.run();
        });
    }

    /** Fills the fields, which report that as a change. */
    void show(NamedLevel level) {
        height.setText(String.valueOf(level.size().height()));
        width.setText(String.valueOf(level.size().width()));
        mines.setText(String.valueOf(level.size().mines()));
        limit.setText(String.valueOf(level.timeLimit() == Rules.NO_LIMIT ? USUAL_LIMIT : level.timeLimit()));
        setLimited(level.timeLimit() != Rules.NO_LIMIT);
        limitFollowsSize = level.timeLimit() == Rules.defaultTimeLimit(level.size());
    }

    void startTyping() {
        height.setFocus();
        height.selectAll();
    }

    public void lockSize() {
        height.setEnabled(false);
        width.setEnabled(false);
        mines.setEnabled(false);
    }

    public BoardSize size() {
        return BoardSize.parse(width.getText(), height.getText(), mines.getText(), shape.get());
    }

    public int timeLimit() {
        return limited.getSelection() ? Rules.parseTimeLimit(limit.getText()) : Rules.NO_LIMIT;
    }

    CustomSize customSize() {
        return CustomSize.parse(width.getText(), height.getText(), mines.getText(), shape.get());
    }

    private void followSize() {
        try {
            if (limitFollowsSize) {
                setLimited(Rules.defaultTimeLimit(customSize().size()) != Rules.NO_LIMIT);
            }
        } catch (IllegalArgumentException halfTyped) {
            return;
        }
    }

    private void setLimited(boolean on) {
        limited.setSelection(on);
        limit.setEnabled(on);
    }

    private static Text field(Composite grid, String label) {
        new Label(grid, SWT.NONE).setText(label);
        return text(grid);
    }

    private static Text text(Composite grid) {
        Text text = new Text(grid, SWT.BORDER);

        text.setTextLimit(20);
        text.addListener(SWT.FocusIn, event -> text.selectAll());
        GridDataFactory.fillDefaults().grab(true, false).hint(36, SWT.DEFAULT).applyTo(text);
        return text;
    }
}
