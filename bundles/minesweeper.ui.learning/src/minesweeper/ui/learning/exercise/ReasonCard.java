package minesweeper.ui.learning.exercise;

import java.util.List;
import java.util.stream.IntStream;
import minesweeper.solver.hints.Explanation;
import minesweeper.ui.assist.reason.ReasonView;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.canvas.Look;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** The sentence of an explanation beside the board. It is as tall as the longest one, so its buttons never move. */
final class ReasonCard extends Composite {
    private static final int MARGIN = 8;

    private final Label sentence = new Label(this, SWT.WRAP);
    private final Label ruler = new Label(this, SWT.WRAP);
    private final ReasonView view;
    private List<String> sentences = List.of();

    ReasonCard(Composite parent, BoardPanel panel) {
        super(parent, SWT.NONE);
        ruler.setVisible(false);
        view = new ReasonView(panel, this, words -> {
            sentence.setText(LegacyActionTools.escapeMnemonics(words));
            sentence.getAccessible().sendEvent(ACC.EVENT_NAME_CHANGED, null);
        });
        addListener(SWT.Resize, event -> arrange());
    }

    ReasonView view() {
        return view;
    }

    void show(Explanation explanation) {
        view.buttons().ifPresent(buttons -> buttons.setVisible(false));
        view.show(explanation);
        view.buttons().ifPresent(buttons -> buttons.setVisible(true));
        sentences = IntStream.range(0, explanation.steps().size())
                .mapToObj(explanation::sentence)
                .toList();
        arrange();
    }

    void setLook(Look look) {
        setBackground(look.banner());
        sentence.setBackground(look.banner());
        sentence.setForeground(look.text());
        view.buttons().ifPresent(Control::redraw);
    }

    @Override
    public Point computeSize(int width, int height, boolean changed) {
        int buttons = view.buttons()
                .map(control -> control.computeSize(SWT.DEFAULT, SWT.DEFAULT).y + MARGIN)
                .orElse(0);
        return new Point(Math.max(0, width), wordsHeight(width) + buttons + 2 * MARGIN);
    }

    private int wordsHeight(int width) {
        int tallest = 0;
        for (String words : sentences) {
            ruler.setText(words);
            tallest = Math.max(
                    tallest, ruler.computeSize(width < 0 ? width : Math.max(1, width - 2 * MARGIN), SWT.DEFAULT).y);
        }
        return tallest;
    }

    private void arrange() {
        int width = getSize().x;
        int height = wordsHeight(width);
        sentence.setBounds(MARGIN, MARGIN, Math.max(0, width - 2 * MARGIN), height);
        view.buttons().ifPresent(buttons -> {
            Point size = buttons.computeSize(SWT.DEFAULT, SWT.DEFAULT);
            buttons.setBounds(width - MARGIN - size.x, height + 2 * MARGIN, size.x, size.y);
        });
    }
}
