package minesweeper.ui.board.commands;

import java.util.Objects;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.CustomSize;
import minesweeper.engine.text.Texts;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.levels.NamedLevel;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Levels;
import minesweeper.ui.services.widgets.FormDialog;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;

/** The quick way to a board of any size. */
final class CustomDialog extends FormDialog {
    private static final Texts TEXTS = Texts.of(CustomDialog.class);

    private @Nullable LevelFields fields;
    private @Nullable WishFields wishFields;
    private NamedLevel level;
    private String mended = "";

    private CustomDialog(IWorkbenchPage page) {
        super(page.getWorkbenchWindow().getShell(), TEXTS.get("customTitle"));
        Levels levels = Services.of(page).levels();
        level = levels.custom().orElseGet(() -> levels.current(NewGames.currentChoice(page)));
    }

    static void ask(IWorkbenchPage page) {
        CustomDialog dialog = new CustomDialog(page);
        if (dialog.open() == OK) {
            Services.of(page).levels().setCustom(dialog.level);
            NewGames.start(page, LevelChoice.custom(dialog.level));
            Boards.active(page).ifPresent(tab -> tab.say(dialog.mended));
        }
    }

    @Override
    protected void createFields(Composite grid) {
        fields = new LevelFields(grid, level, this::validate);
        wishFields = new WishFields(grid, level.wishes(), this::validate);
    }

    @Override
    protected String readFields() {
        LevelFields typed = Objects.requireNonNull(fields);
        CustomSize custom = typed.customSize();
        Wishes wishes = Objects.requireNonNull(wishFields).wishes(custom.size());
        level = new NamedLevel("", custom.size(), typed.timeLimit(), null, wishes);
        mended = custom.minesMended()
                ? TEXTS.get(
                        "minesMended", custom.size().cells() - 1, custom.size().mines())
                : "";
        return mended;
    }
}
