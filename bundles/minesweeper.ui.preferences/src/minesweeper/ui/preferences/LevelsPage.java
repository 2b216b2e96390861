package minesweeper.ui.preferences;

import minesweeper.engine.text.Texts;
import minesweeper.preferences.LevelList;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Levels;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;

/** The named levels. */
public final class LevelsPage extends PreferencePage implements IWorkbenchPreferencePage {
    private static final Texts TEXTS = Texts.of(LevelsPage.class);

    private final Levels levels = Services.ofWorkbench().levels();
    private @Nullable LevelTable table;

    @Override
    public void init(@Nullable IWorkbench workbench) {
        setDescription(TEXTS.get("levelsIntro"));
    }

    @Override
    @NonNullByDefault({})
    protected Control createContents(Composite parent) {
        LevelTable made = new LevelTable(parent, levels.all());
        table = made;
        return made;
    }

    @Override
    protected void performDefaults() {
        LevelTable shown = table;
        if (shown != null) {
            shown.setLevels(LevelList.PRESETS);
        }
    }

    @Override
    public boolean performOk() {
        LevelTable shown = table;
        if (shown != null) {
            levels.save(shown.levels());
        }
        return true;
    }
}
