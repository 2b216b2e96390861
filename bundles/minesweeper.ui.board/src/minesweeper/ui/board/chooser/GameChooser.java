package minesweeper.ui.board.chooser;

import java.util.Optional;
import minesweeper.engine.text.Texts;
import minesweeper.session.levels.ChosenGame;
import minesweeper.session.levels.LevelChoice;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.widgets.FormDialog;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;

/** The one dialog for a new game: a level or any size, the board type with its grade, and the guesses. */
public final class GameChooser extends FormDialog {
    private static final Texts TEXTS = Texts.of(GameChooser.class);

    private final Services services;
    private final LevelChoice current;
    private final boolean custom;
    private Optional<ChooserForm> form = Optional.empty();
    private Optional<ChosenGame> chosen = Optional.empty();
    private String remark = "";

    /** @param custom it opens on the last custom size, ready for typing, and not on the current choice */
    public GameChooser(IWorkbenchPage page, LevelChoice current, boolean custom) {
        super(page.getWorkbenchWindow().getShell(), TEXTS.get("chooserTitle"));
        services = Services.of(page);
        this.current = current;
        this.custom = custom;
    }

    public Optional<ChosenGame> ask() {
        return open() == OK ? chosen : Optional.empty();
    }

    /** Returns what the player should know about the chosen game, or an empty string. */
    public String remark() {
        return remark;
    }

    @Override
    public void create() {
        super.create();
        getButton(OK).setText(TEXTS.get("chooserPlay"));
        form.orElseThrow().takeFocus();
    }

    @Override
    protected void createFields(Composite grid) {
        form = Optional.of(new ChooserForm(grid, services, current, custom, this::validate));
        form.get().onLevelChosen(() -> {
            if (getButton(OK).isEnabled()) {
                okPressed();
            }
        });
    }

    @Override
    protected String readFields() {
        chosen = Optional.of(form.orElseThrow().read());
        remark = form.orElseThrow().remark();
        return remark;
    }
}
