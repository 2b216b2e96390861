package minesweeper.ui.services.widgets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import minesweeper.engine.stats.Figure;
import minesweeper.engine.stats.Measure;
import minesweeper.engine.text.Texts;
import minesweeper.formulas.Formula;
import minesweeper.ui.services.settings.Figures;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.CheckboxTableViewer;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** Lets the player tick and order the rows or columns of a view, and write formulas for it. */
public final class FigureChooser extends FittingDialog {
    private static final Texts TEXTS = Texts.of(FigureChooser.class);

    /** Something that can be shown. */
    public record Item(String id, String title, String meaning) {
        static Item of(String id, Figure figure) {
            return new Item(id, figure.title(), figure.meaning());
        }
    }

    /**
     * What is chosen for.
     *
     * @param preference where the choice is kept
     * @param usual the ids that are shown until the player chooses
     * @param others what the view offers besides the {@link Figures}
     */
    public record Subject(String title, String preference, List<String> usual, List<Item> others) {}

    private final Figures figures;
    private final Subject subject;
    private final Map<String, Formula> formulas;
    private final List<Item> items = new ArrayList<>();
    private final Map<Button, IntPredicate> appliesToRow = new HashMap<>();
    private @Nullable CheckboxTableViewer table;

    public FigureChooser(Shell parent, Figures figures, Subject subject) {
        super(parent);
        this.figures = figures;
        this.subject = subject;
        formulas = figures.formulas();
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        getShell().setText(subject.title());
        Composite area = (Composite) super.createDialogArea(parent);
        ((GridLayout) area.getLayout()).numColumns = 2;
        boolean roomy = getShell().getMonitor().getClientArea().height > convertHeightInCharsToPixels(34);
        Composite frame = new Composite(area, SWT.NONE);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(convertWidthInCharsToPixels(40), convertHeightInCharsToPixels(roomy ? 20 : 10))
                .applyTo(frame);
        CheckboxTableViewer viewer = CheckboxTableViewer.newCheckList(frame, SWT.BORDER | SWT.FULL_SELECTION);
        table = viewer;
        frame.setLayout(new FillLayout());
        viewer.setLabelProvider(LabelProvider.createTextProvider(item -> ((Item) item).title()));
        viewer.setContentProvider(ArrayContentProvider.getInstance());
        viewer.setInput(items);
        viewer.addSelectionChangedListener(event -> enableButtons());
        viewer.addCheckStateListener(event -> enableButtons());

        Composite buttons = new Composite(area, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 4).applyTo(buttons);
        GridDataFactory.fillDefaults().applyTo(buttons);
        button(buttons, TEXTS.get("chooserUp"), row -> row > 0, row -> move(row, -1));
        button(buttons, TEXTS.get("chooserDown"), row -> row >= 0 && row < items.size() - 1, row -> move(row, 1));
        button(buttons, TEXTS.get("chooserAdd"), row -> true, row -> edit(Figures.newFormulaId()));
        button(
                buttons,
                TEXTS.get("chooserEdit"),
                this::isFormula,
                row -> edit(items.get(row).id()));
        button(buttons, TEXTS.get("chooserRemove"), this::isFormula, this::remove);

        Label meaning = new Label(area, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .hint(0, convertHeightInCharsToPixels(3))
                .applyTo(meaning);
        viewer.addSelectionChangedListener(event -> meaning.setText(
                event.getStructuredSelection().getFirstElement() instanceof Item item
                        ? LegacyActionTools.escapeMnemonics(item.meaning())
                        : ""));
        fill(figures.chosen(subject.preference(), subject.usual()));
        return area;
    }

    @Override
    @NonNullByDefault({})
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.CLIENT_ID, TEXTS.get("chooserDefaults"), false)
                .addListener(SWT.Selection, event -> fill(subject.usual()));
        super.createButtonsForButtonBar(parent);
    }

    @Override
    protected void okPressed() {
        figures.saveFormulas(formulas);
        figures.choose(
                subject.preference(),
                items.stream().filter(table()::getChecked).map(Item::id).toList());
        super.okPressed();
    }

    private CheckboxTableViewer table() {
        return Objects.requireNonNull(table);
    }

    /** Lists the chosen ones in their order, and then the rest. */
    private void fill(List<String> chosen) {
        items.clear();
        items.addAll(subject.others());
        Stream.of(Measure.values()).forEach(measure -> items.add(Item.of(measure.key(), measure)));
        formulas.forEach((id, formula) -> items.add(Item.of(id, formula)));
        items.sort(Comparator.comparingInt(
                item -> chosen.contains(item.id()) ? chosen.indexOf(item.id()) : chosen.size()));
        table().refresh();
        table().setCheckedElements(items.stream()
                .filter(item -> chosen.contains(item.id()))
                .toArray());
        select(0);
    }

    private void move(int row, int direction) {
        Collections.swap(items, row, row + direction);
        select(row + direction);
    }

    private void edit(String id) {
        int row = items.stream().map(Item::id).toList().indexOf(id);
        List<String> taken = items.stream()
                .filter(item -> !item.id().equals(id))
                .map(Item::title)
                .toList();
        new FormulaDialog(getShell(), Optional.ofNullable(formulas.get(id)), taken)
                .ask()
                .ifPresent(formula -> {
                    formulas.put(id, formula);
                    Item item = Item.of(id, formula);
                    int place = row < 0 ? afterLastTick() : row;
                    if (row >= 0) {
                        items.remove(row);
                    }
                    items.add(place, item);
                    table().refresh();
                    table().setChecked(item, true);
                    select(place);
                    // Enter should now accept the choice, and not add another formula.
                    table().getTable().setFocus();
                });
    }

    private int afterLastTick() {
        return Stream.of(table().getCheckedElements())
                        .mapToInt(items::indexOf)
                        .max()
                        .orElse(-1)
                + 1;
    }

    private void remove(int row) {
        formulas.remove(items.remove(row).id());
        select(Math.min(row, items.size() - 1));
    }

    private boolean isFormula(int row) {
        return row >= 0 && formulas.containsKey(items.get(row).id());
    }

    private void select(int row) {
        table().refresh();
        table().setSelection(new StructuredSelection(items.get(row)), true);
    }

    private void enableButtons() {
        appliesToRow.forEach((button, applies) ->
                button.setEnabled(applies.test(table().getTable().getSelectionIndex())));
        Button ok = getButton(OK);
        if (ok != null) {
            ok.setEnabled(table().getCheckedElements().length > 0);
        }
    }

    private void button(Composite parent, String label, IntPredicate applies, IntConsumer action) {
        Button button = new Button(parent, SWT.PUSH);
        button.setText(label);
        button.addListener(
                SWT.Selection, event -> action.accept(table().getTable().getSelectionIndex()));
        GridDataFactory.fillDefaults().applyTo(button);
        appliesToRow.put(button, applies);
    }
}
