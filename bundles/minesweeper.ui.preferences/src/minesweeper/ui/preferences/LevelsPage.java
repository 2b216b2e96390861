package minesweeper.ui.preferences;

import minesweeper.ui.board.settings.NamedLevels;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;

/** The named levels. */
public final class LevelsPage extends PreferencePage implements IWorkbenchPreferencePage {
    private @Nullable LevelTable table;

    @Override
    public void init(@Nullable IWorkbench workbench) {
        setDescription(Messages.levelsIntro);
    }

    @Override
    @NonNullByDefault({})
    protected Control createContents(Composite parent) {
        LevelTable made = new LevelTable(parent, NamedLevels.all());
        table = made;
        return made;
    }

    @Override
    protected void performDefaults() {
        LevelTable shown = table;
        if (shown != null) {
            shown.setLevels(NamedLevels.defaults());
        }
    }

    @Override
    public boolean performOk() {
        LevelTable shown = table;
        if (shown != null) {
            NamedLevels.save(shown.levels());
        }
        return true;
    }
}
