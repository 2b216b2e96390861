package minesweeper.ui.coach;

import java.util.List;
import java.util.function.Consumer;
import minesweeper.coach.PatternCosts;
import minesweeper.coach.PatternCosts.Cost;
import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Pattern;
import minesweeper.ui.services.widgets.TextColumns;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** Every pattern with what it costs, slowest first. One is always selected: the slowest, until the player picks. */
final class CostsTable extends Composite {
    private static final Texts TEXTS = Texts.of(CostsTable.class);

    private final TableViewer viewer;
    private PatternCosts costs = PatternCosts.NONE;
    private boolean picked;

    CostsTable(Composite parent, Consumer<Pattern> selections, Runnable opens) {
        super(parent, SWT.NONE);
        viewer = new TableViewer(this, SWT.SINGLE | SWT.FULL_SELECTION | SWT.BORDER);
        viewer.setContentProvider(ArrayContentProvider.getInstance());
        TextColumns<Pattern> columns = new TextColumns<>(viewer, Pattern.class);
        columns.add(TEXTS.get("columnPattern"), SWT.LEFT, 5, Pattern::label);
        columns.add(TEXTS.get("columnTime"), SWT.RIGHT, 4, row -> time(costs.of(row)))
                .setToolTipText(TEXTS.get("columnTimeTip"));
        columns.add(
                        TEXTS.get("columnLost"),
                        SWT.RIGHT,
                        3,
                        row -> String.valueOf(costs.of(row).gamesLost()))
                .setToolTipText(TEXTS.get("columnLostTip"));
        columns.add(
                        TEXTS.get("columnMoves"),
                        SWT.RIGHT,
                        3,
                        row -> String.valueOf(costs.of(row).moves()))
                .setToolTipText(TEXTS.get("columnMovesTip"));
        viewer.addSelectionChangedListener(event -> selections.accept(selected()));
        viewer.getTable().addListener(SWT.Selection, event -> picked = true);
        viewer.addDoubleClickListener(event -> opens.run());
    }

    void show(PatternCosts fresh) {
        Pattern before = selected();
        costs = fresh;
        List<Pattern> patterns =
                fresh.costliestFirst().stream().map(Cost::pattern).toList();
        viewer.setInput(patterns);
        viewer.setSelection(new StructuredSelection(picked ? before : patterns.get(0)));
    }

    Pattern selected() {
        return viewer.getStructuredSelection().getFirstElement() instanceof Pattern pattern
                ? pattern
                : Pattern.ONE_NUMBER;
    }

    private static String time(Cost cost) {
        return cost.extraMs() <= 0 ? "–" : TEXTS.get("seconds", "+" + Numerals.decimal(cost.extraMsEach() / 1000, 2));
    }
}
