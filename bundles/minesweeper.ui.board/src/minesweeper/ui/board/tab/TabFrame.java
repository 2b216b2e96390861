package minesweeper.ui.board.tab;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import minesweeper.engine.BoardSize;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.canvas.Tiles;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Stacks the parts of a tab: the board, and under it the bar of a replay or a race. */
public final class TabFrame {
    private final Composite root;
    private final BoardPanel panel;
    private final List<Function<Composite, Optional<TabBar>>> barMakers = new ArrayList<>();
    private Optional<TabBar> bar = Optional.empty();

    TabFrame(Composite parent, Look look) {
        root = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(root);
        panel = new BoardPanel(root, look, Tiles.covered(BoardSize.BEGINNER));
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(panel);
    }

    /** Whenever the tab gets another game, the maker is given the bar's parent and may make a bar for that game. */
    public void offerBar(Function<Composite, Optional<TabBar>> maker) {
        barMakers.add(maker);
    }

    /** Returns the size that the bar needs, which is none without one. */
    public Point barSize() {
        return bar.map(shown -> shown.computeSize(SWT.DEFAULT, SWT.DEFAULT)).orElse(new Point(0, 0));
    }

    BoardPanel panel() {
        return panel;
    }

    void updateBar() {
        bar.ifPresent(TabBar::follow);
    }

    /** Gives the tab the bar that its new activity needs, if any. */
    void replaceBar() {
        Optional<TabBar> old = bar;
        old.ifPresent(Control::dispose);
        bar = barMakers.stream().flatMap(maker -> maker.apply(root).stream()).findFirst();
        bar.ifPresent(GridDataFactory.fillDefaults()::applyTo);
        if (!old.equals(bar)) {
            root.layout();
            panel.surroundingsChanged();
        }
    }
}
