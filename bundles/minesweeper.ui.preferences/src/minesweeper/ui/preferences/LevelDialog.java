package minesweeper.ui.preferences;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import minesweeper.dealing.noguess.GradedDealer;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.text.Texts;
import minesweeper.session.levels.NamedLevel;
import minesweeper.ui.board.chooser.LevelFields;
import minesweeper.ui.board.chooser.WishFields;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.services.widgets.FormDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Adds or edits one named level. Of a standard level the name and the size cannot be changed. */
final class LevelDialog extends FormDialog {
    private static final Texts TEXTS = Texts.of(LevelDialog.class);

    private final List<NamedLevel> others;
    private final boolean standard;
    private NamedLevel level;
    private Supplier<NamedLevel> typed = () -> level;

    LevelDialog(Shell parent, String title, NamedLevel level, List<NamedLevel> others) {
        super(parent, title);
        this.level = level;
        this.others = others;
        standard = level.isStandard();
    }

    Optional<NamedLevel> ask() {
        return open() == OK ? Optional.of(level) : Optional.empty();
    }

    @Override
    protected void createFields(Composite grid) {
        new Label(grid, SWT.NONE).setText(TEXTS.get("name"));
        Text name = new Text(grid, SWT.BORDER);
        name.setText(standard ? level.label() : level.name());
        name.setTextLimit(NamedLevel.LONGEST_NAME);
        name.selectAll();
        name.addListener(SWT.Modify, event -> validate());
        GridDataFactory.fillDefaults().applyTo(name);
        Combo shape = shapeField(grid);
        Supplier<Shape> chosen = () -> Shapes.all().get(shape.getSelectionIndex());
        LevelFields fields = new LevelFields(grid, level, chosen, this::validate);
        if (standard) {
            name.setEnabled(false);
            shape.setEnabled(false);
            fields.lockSize();
        }

        new Label(grid, SWT.NONE).setText(TEXTS.get("dealing"));
        Combo dealing = new Combo(grid, SWT.READ_ONLY);
        List<Dealing> ways = new ArrayList<>(Dealers.withGrades());
        Dealing own = level.dealing();
        if (own != null && !ways.contains(own)) {
            ways.add(own);
        }
        dealing.add(TEXTS.get("dealingFromMenu"));
        ways.forEach(way -> dealing.add(Dealers.name(way)));
        dealing.select(own == null ? 0 : 1 + ways.indexOf(own));
        dealing.addListener(SWT.Selection, event -> validate());
        GridDataFactory.fillDefaults().applyTo(dealing);
        WishFields wishes = new WishFields(grid, level.wishes(), this::validate);

        typed = () -> new NamedLevel(
                standard ? "" : name.getText(),
                fields.size(),
                fields.timeLimit(),
                dealing.getSelectionIndex() < 1 ? null : ways.get(dealing.getSelectionIndex() - 1),
                wishes.wishes(fields.size()));
    }

    private static boolean canGive(BoardSize size, Dealing dealing) {
        return Dealers.all(size.shape()).contains(dealing.plain())
                && dealing.askedGrade()
                        .map(GradedDealer.gradesFor(size)::contains)
                        .orElse(true);
    }

    private Combo shapeField(Composite grid) {
        new Label(grid, SWT.NONE).setText(TEXTS.get("shape"));
        Combo shape = new Combo(grid, SWT.READ_ONLY);
        Shapes.all().forEach(one -> shape.add(one.label()));
        shape.select(Shapes.all().indexOf(level.size().shape()));
        shape.addListener(SWT.Selection, event -> validate());
        GridDataFactory.fillDefaults().applyTo(shape);
        return shape;
    }

    @Override
    protected String readFields() {
        NamedLevel entered = typed.get();
        Dealing own = entered.dealing();
        if (own != null
                && !canGive(entered.size(), own)
                && !(Objects.equals(own, level.dealing()) && entered.size().equals(level.size()))) {
            throw new IllegalArgumentException(TEXTS.get("dealingNotGiven", Dealers.name(own)));
        }
        if (others.stream().anyMatch(other -> other.label().equals(entered.label()))) {
            throw new IllegalArgumentException(TEXTS.get("nameTaken", entered.label()));
        }
        level = entered;
        return "";
    }
}
