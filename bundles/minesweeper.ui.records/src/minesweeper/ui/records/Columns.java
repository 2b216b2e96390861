package minesweeper.ui.records;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.util.Util;
import org.eclipse.jface.viewers.CellLabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;

/** Makes table columns. */
public final class Columns {

    private static final int PADDING = 18;

    private Columns() {}

    /** What a column shows. The sample is as wide as its widest usual value. */
    public record Spec<T>(String title, String tip, int alignment, String sample, Function<T, String> text) {}

    private static <T> TableColumn add(TableViewer viewer, Class<T> type, Spec<T> spec) {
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
        column.getColumn().setToolTipText(LegacyActionTools.escapeMnemonics(spec.tip()));
        fit(column.getColumn(), List.of(spec.sample()), 0);
        return column.getColumn();
    }

    /** Gives a table other columns, and returns them. */
    public static <T> List<TableColumn> replace(TableViewer viewer, Class<T> type, List<Spec<T>> specs) {
        Table table = viewer.getTable();
        table.setRedraw(false);
        Stream.of(table.getColumns()).forEach(TableColumn::dispose);
        List<TableColumn> columns =
                specs.stream().map(spec -> add(viewer, type, spec)).toList();
        table.setRedraw(true);
        return columns;
    }

    /** Makes a column as wide as its title and some texts, plus some room to spare, and returns that width. */
    public static int fit(TableColumn column, List<String> texts, int spare) {
        GC gc = new GC(column.getParent());
        int title = gc.stringExtent(column.getText()).x;
        // Under Wine, a header with colours of its own is drawn in a wider font.
        title += Util.isWindows() ? title / 4 : 0;
        int widest = texts.stream().mapToInt(text -> gc.stringExtent(text).x).reduce(title, Math::max);
        int width = PADDING + spare + widest;
        gc.dispose();
        column.setWidth(width);
        return width;
    }

    /** Fits each column to its texts and some room to spare, and returns the width of them all. */
    public static int fitAll(Table table, int spare) {
        int width = 0;
        for (TableColumn column : table.getColumns()) {
            int index = table.indexOf(column);
            width += fit(
                    column,
                    Stream.of(table.getItems()).map(item -> item.getText(index)).toList(),
                    spare);
        }
        return width;
    }
}
