package minesweeper.ui.board.commands;

import java.util.ArrayList;
import java.util.List;
import minesweeper.preferences.LevelList;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.levels.NamedLevel;
import minesweeper.ui.board.extensions.LevelTitles;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Levels;
import minesweeper.ui.services.widgets.ChoiceMenu;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchPage;

/** The standard levels in the Game menu, with a tick on the active tab's. */
public class LevelsMenu extends ChoiceMenu {
    private static final List<String> STANDARD_COMMANDS =
            List.of("minesweeper.beginner", "minesweeper.intermediate", "minesweeper.expert");

    /** The levels that the player has set up in the preferences. */
    public static final class Own extends LevelsMenu {
        @Override
        boolean lists(NamedLevel level) {
            return !LevelList.isPreset(level);
        }
    }

    /** The further levels that a new player finds. */
    public static final class Presets extends LevelsMenu {
        @Override
        boolean lists(NamedLevel level) {
            return LevelList.isPreset(level) && !level.isStandard();
        }
    }

    public LevelsMenu() {
        super(SWT.RADIO);
    }

    @Override
    protected final List<Entry> entries(IWorkbenchPage page) {
        Levels levels = Services.of(page).levels();
        NamedLevel current = levels.current(NewGames.currentChoice(page));
        List<Entry> entries = new ArrayList<>();
        for (NamedLevel level :
                LevelTitles.offered(levels).stream().filter(this::lists).toList()) {
            String command = level.isStandard() ? STANDARD_COMMANDS.get(entries.size()) : "";
            Runnable start = () -> NewGames.start(page, LevelChoice.listed(level));
            entries.add(new Entry(LevelTitles.spelledOut(level), command, level.isSameAs(current), start));
        }
        return entries;
    }

    boolean lists(NamedLevel level) {
        return level.isStandard();
    }
}
