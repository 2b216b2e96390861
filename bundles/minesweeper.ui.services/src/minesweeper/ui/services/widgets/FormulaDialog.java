package minesweeper.ui.services.widgets;

import java.util.Collection;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import minesweeper.engine.stats.Measure;
import minesweeper.engine.text.Texts;
import minesweeper.formulas.Formula;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Adds or edits a formula, and explains a bad one as it is typed. */
final class FormulaDialog extends FormDialog {
    private static final Texts TEXTS = Texts.of(FormulaDialog.class);

    private final Optional<Formula> edited;
    private final Collection<String> takenNames;
    private Supplier<Formula> typed = () -> {
        throw new IllegalStateException("The dialog has no fields yet");
    };
    private Optional<Formula> accepted = Optional.empty();

    FormulaDialog(Shell parent, Optional<Formula> edited, Collection<String> takenNames) {
        super(parent, TEXTS.get("formulaTitle"));
        this.edited = edited;
        this.takenNames = takenNames;
    }

    Optional<Formula> ask() {
        return open() == OK ? accepted : Optional.empty();
    }

    @Override
    protected void createFields(Composite grid) {
        Text name =
                field(grid, TEXTS.get("formulaName"), edited.map(Formula::title).orElse(""), Formula.LONGEST_NAME);
        Text expression = field(
                grid,
                TEXTS.get("formulaExpression"),
                edited.map(Formula::meaning).orElse(""),
                Formula.LONGEST_EXPRESSION);
        typed = () -> Formula.parse(name.getText(), expression.getText());

        new Label(grid, SWT.NONE).setText(TEXTS.get("formulaInsert"));
        Combo variables = new Combo(grid, SWT.READ_ONLY);
        Formula.variables()
                .forEach(variable -> variables.add(variable
                        + Stream.of(Measure.values())
                                .filter(measure -> measure.key().equals(variable))
                                .map(measure -> "  (" + measure.title() + ")")
                                .findFirst()
                                .orElse("")));
        variables.addListener(SWT.Selection, event -> {
            if (variables.getSelectionIndex() >= 0) {
                expression.insert(Formula.variables().get(variables.getSelectionIndex()));
                expression.setFocus();
                expression.setSelection(expression.getCaretPosition());
            }
        });
        GridDataFactory.fillDefaults().applyTo(variables);
    }

    @Override
    protected String readFields() {
        Formula formula = typed.get();
        if (takenNames.contains(formula.title())) {
            throw new IllegalArgumentException(TEXTS.get("formulaNameTaken", formula.title()));
        }
        accepted = Optional.of(formula);
        return formula.isHiddenInPlay() ? TEXTS.get("formulaHidden") : "";
    }

    private Text field(Composite grid, String label, String value, int limit) {
        new Label(grid, SWT.NONE).setText(label);
        Text text = new Text(grid, SWT.BORDER);
        text.setText(value);
        text.setTextLimit(limit);
        text.addListener(SWT.Modify, event -> validate());
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(convertWidthInCharsToPixels(60), SWT.DEFAULT)
                .applyTo(text);
        return text;
    }
}
