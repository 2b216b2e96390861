package minesweeper.ui.heroes;

import java.util.function.Function;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.CellLabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.TableColumn;

/** Makes table columns. */
public final class Columns {
    /** As wide as Intermediate, or as a large level that goes by its size. */
    public static final String LEVEL_SAMPLE = "100×100/999";

    private static final int PADDING = 24;

    private Columns() {}

    /** What a column shows. The sample is as wide as its widest usual value. */
    public record Spec<T>(String title, String tip, int alignment, String sample, Function<T, String> text) {}

    public static <T> TableColumn add(TableViewer viewer, Class<T> type, Spec<T> spec) {
        TableViewerColumn column = new TableViewerColumn(viewer, spec.alignment());
        // Text alone, since setting each cell's image, font and colours as well takes several times as long.
        column.setLabelProvider(new CellLabelProvider() {
            @Override
            @NonNullByDefault({})
            public void update(ViewerCell cell) {
                cell.setText(spec.text().apply(type.cast(cell.getElement())));
            }
        });
        column.getColumn().setText(spec.title());
        column.getColumn().setToolTipText(spec.tip());
        GC gc = new GC(viewer.getTable());
        column.getColumn()
                .setWidth(Math.max(gc.stringExtent(spec.title()).x, gc.stringExtent(spec.sample()).x) + PADDING);
        gc.dispose();
        return column.getColumn();
    }
}
