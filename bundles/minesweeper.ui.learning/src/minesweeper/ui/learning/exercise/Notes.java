package minesweeper.ui.learning.exercise;

import java.util.Arrays;
import java.util.stream.Stream;
import minesweeper.ui.board.canvas.Look;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** A heading and a few sentences, between controls that stay in sight while the words scroll. */
public final class Notes extends Composite {
    private static final int WIDTH_IN_LETTERS = 46;
    private static final int SCROLL_BAR = 16;

    private final Runnable afterButton;
    private final Composite top;
    private final ScrolledComposite scroller;
    private final Composite words;
    private final Label heading;
    private final Label text;
    private final Composite buttons;

    Notes(Composite parent, Runnable afterButton) {
        super(parent, SWT.NONE);
        this.afterButton = afterButton;
        GridLayoutFactory.fillDefaults().margins(10, 6).spacing(0, 6).applyTo(this);
        top = new Composite(this, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(6, 4).applyTo(top);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(top);
        scroller = new ScrolledComposite(this, SWT.V_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(scroller);
        words = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 4).applyTo(words);
        heading = paragraph();
        heading.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        text = paragraph();
        // A bar that shows only under the pointer would not tell that there is more to read.
        scroller.setScrollbarsMode(SWT.NONE);
        scroller.setContent(words);
        scroller.addListener(SWT.Resize, event -> fitWords());
        buttons = new Composite(this, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(6).applyTo(buttons);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(buttons);
    }

    /** Returns the place above the words for controls of one's own. It has a grid of one column. */
    public Composite top() {
        return top;
    }

    public void say(String newHeading, String newText) {
        heading.setText(LegacyActionTools.escapeMnemonics(newHeading));
        text.setText(LegacyActionTools.escapeMnemonics(newText));
        scroller.setOrigin(0, 0);
        fitWords();
    }

    /** Adds a button under the words. It hands the focus back to the board. */
    public Button addButton(String label, Runnable action) {
        Button button = new Button(buttons, SWT.PUSH);
        button.setText(label);
        button.addListener(SWT.Selection, event -> {
            afterButton.run();
            action.run();
        });
        layout(true, true);
        return button;
    }

    public void removeButtons() {
        Arrays.stream(buttons.getChildren()).forEach(Control::dispose);
        layout(true, true);
    }

    int wantedWidth() {
        GC gc = new GC(this);
        int width = gc.stringExtent("0").x * WIDTH_IN_LETTERS;
        gc.dispose();
        return width;
    }

    void setLook(Look look) {
        Stream.of(this, top, scroller, words, heading, text, buttons).forEach(control -> {
            control.setBackground(look.backdrop());
            control.setForeground(look.text());
        });
    }

    private Label paragraph() {
        Label label = new Label(words, SWT.WRAP);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(label);
        return label;
    }

    /** The scroll bar's room is always left free, since GTK reports its coming too late for the wrapping. */
    private void fitWords() {
        int width = Math.max(1, scroller.getSize().x - SCROLL_BAR);
        words.setSize(width, words.computeSize(width, SWT.DEFAULT, true).y);
        words.layout(true);
    }
}
