package minesweeper.ui.coach.page;

import java.util.List;
import minesweeper.coach.time.Part;
import minesweeper.ui.coach.charts.Colours;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** A few named rows of figures, in columns. */
public final class FigureTable extends Composite {
    private static final int SWATCH = 10;

    /** Takes the columns' headings. With one column alone they are left out. */
    public FigureTable(Composite parent, List<String> headings) {
        super(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(headings.size() + 1)
                .spacing(16, 2)
                .applyTo(this);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(this);
        if (headings.size() > 1) {
            add("", "", headings);
            for (Control heading : getChildren()) {
                heading.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
            }
        }
    }

    public void add(String name, String meaning, List<String> figures) {
        name(this, name, meaning);
        addFigures(figures);
    }

    /** Adds a part, with its colour, so that the table is the key to the bars. */
    public void add(Part part, List<String> figures) {
        Composite cell = new Composite(this, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(6, 0).applyTo(cell);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(cell);
        Canvas swatch = new Canvas(cell, SWT.NO_FOCUS);
        GridDataFactory.swtDefaults().hint(SWATCH, SWATCH).applyTo(swatch);
        swatch.addListener(SWT.Paint, event -> {
            event.gc.setBackground(Colours.of(part));
            event.gc.fillRectangle(swatch.getClientArea());
        });
        name(cell, part.label(), part.meaning());
        addFigures(figures);
    }

    private static void name(Composite parent, String name, String meaning) {
        Label label = new Label(parent, SWT.WRAP);
        label.setText(name);
        label.setToolTipText(meaning);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(label);
    }

    private void addFigures(List<String> figures) {
        for (String figure : figures) {
            Label label = new Label(this, SWT.RIGHT);
            label.setText(figure);
            GridDataFactory.swtDefaults().align(SWT.END, SWT.BEGINNING).applyTo(label);
        }
    }
}
