package minesweeper.ui.board.commands;

import java.util.Objects;
import minesweeper.engine.play.CustomSize;
import minesweeper.ui.board.settings.LevelChoice;
import minesweeper.ui.board.settings.NamedLevel;
import minesweeper.ui.board.settings.NamedLevels;
import minesweeper.ui.board.text.Messages;
import minesweeper.ui.board.workbench.Boards;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;

/** The quick way to a board of any size. */
final class CustomDialog extends FormDialog {
    private @Nullable LevelFields fields;
    private NamedLevel level;
    private String mended = "";

    private CustomDialog(IWorkbenchPage page) {
        super(page.getWorkbenchWindow().getShell(), Messages.customTitle);
        level = NamedLevels.custom()
                .orElseGet(() -> NewGames.currentChoice(page).current());
    }

    static void ask(IWorkbenchPage page) {
        CustomDialog dialog = new CustomDialog(page);
        if (dialog.open() == OK) {
            NamedLevels.setCustom(dialog.level);
            NewGames.start(page, LevelChoice.custom(dialog.level));
            Boards.active(page).ifPresent(tab -> tab.panel().caption().setDetail(dialog.mended));
        }
    }

    @Override
    protected void createFields(Composite grid) {
        fields = new LevelFields(grid, level, this::validate);
    }

    @Override
    protected String readFields() {
        LevelFields typed = Objects.requireNonNull(fields);
        CustomSize custom = typed.customSize();
        level = new NamedLevel("", custom.size(), typed.timeLimit(), null);
        mended = custom.minesMended()
                ? NLS.bind(
                        Messages.minesMended,
                        custom.size().cells() - 1,
                        custom.size().mines())
                : "";
        return mended;
    }
}
