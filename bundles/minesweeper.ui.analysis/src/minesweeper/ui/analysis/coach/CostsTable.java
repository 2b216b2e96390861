package minesweeper.ui.analysis.coach;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import minesweeper.solver.coach.PatternCosts;
import minesweeper.solver.coach.PatternCosts.Cost;
import minesweeper.solver.hints.Pattern;
import minesweeper.solver.hints.Words;
import minesweeper.ui.analysis.Messages;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** Every pattern with what it costs, dearest first. One is always selected: the dearest, until the player picks. */
final class CostsTable extends Composite {
    private final TableViewer viewer;
    private final TableColumnLayout columns = new TableColumnLayout();
    private PatternCosts costs = PatternCosts.NONE;
    private boolean picked;

    CostsTable(Composite parent, Consumer<Pattern> selections, Runnable opens) {
        super(parent, SWT.NONE);
        setLayout(columns);
        viewer = new TableViewer(this, SWT.SINGLE | SWT.FULL_SELECTION | SWT.BORDER);
        viewer.getTable().setHeaderVisible(true);
        viewer.setContentProvider(ArrayContentProvider.getInstance());
        column(Messages.columnPattern, "", SWT.LEFT, 5, cost -> cost.pattern().label());
        column(Messages.columnLost, Messages.columnLostTip, SWT.RIGHT, 3, cost -> String.valueOf(cost.gamesLost()));
        column(Messages.columnTime, Messages.columnTimeTip, SWT.RIGHT, 3, CostsTable::time);
        column(Messages.columnMoves, Messages.columnMovesTip, SWT.RIGHT, 3, cost -> String.valueOf(cost.moves()));
        viewer.addSelectionChangedListener(event -> selections.accept(selected()));
        viewer.getTable().addListener(SWT.Selection, event -> picked = true);
        viewer.addDoubleClickListener(event -> opens.run());
    }

    void show(PatternCosts fresh) {
        Pattern before = selected();
        costs = fresh;
        List<Pattern> patterns =
                fresh.dearestFirst().stream().map(Cost::pattern).toList();
        viewer.setInput(patterns);
        viewer.setSelection(new StructuredSelection(picked ? before : patterns.get(0)));
    }

    Pattern selected() {
        return viewer.getStructuredSelection().getFirstElement() instanceof Pattern pattern
                ? pattern
                : Pattern.ONE_NUMBER;
    }

    private static String time(Cost cost) {
        return cost.extraMs() <= 0 ? "–" : NLS.bind(Messages.seconds, Words.seconds(cost.extraMs()));
    }

    private void column(String title, String tip, int alignment, int weight, Function<Cost, String> text) {
        TableViewerColumn column = new TableViewerColumn(viewer, alignment);
        column.getColumn().setText(title);
        column.getColumn().setToolTipText(tip);
        column.setLabelProvider(ColumnLabelProvider.createTextProvider(row -> text.apply(costs.of((Pattern) row))));
        columns.setColumnData(column.getColumn(), new ColumnWeightData(weight));
    }
}
