package minesweeper.ui.services.widgets;

import java.util.function.Function;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.widgets.TableColumn;

/** Makes columns of text that share a table's width by weight. The table must be its parent's only child. */
public final class TextColumns<T> {
    private final TableViewer viewer;
    private final Class<T> rowType;
    private final TableColumnLayout layout = new TableColumnLayout();

    public TextColumns(TableViewer viewer, Class<T> rowType) {
        this.viewer = viewer;
        this.rowType = rowType;
        viewer.getTable().setHeaderVisible(true);
        viewer.getTable().getParent().setLayout(layout);
    }

    public TableColumn add(String title, int alignment, int weight, Function<T, String> text) {
        TableViewerColumn column = new TableViewerColumn(viewer, alignment);
        column.getColumn().setText(title);
        column.setLabelProvider(ColumnLabelProvider.createTextProvider(row -> text.apply(rowType.cast(row))));
        layout.setColumnData(column.getColumn(), new ColumnWeightData(weight));
        return column.getColumn();
    }
}
