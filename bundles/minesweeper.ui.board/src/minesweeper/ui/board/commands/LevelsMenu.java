package minesweeper.ui.board.commands;

import java.util.ArrayList;
import java.util.List;
import minesweeper.ui.board.settings.LevelChoice;
import minesweeper.ui.board.settings.NamedLevel;
import minesweeper.ui.board.settings.NamedLevels;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchPage;

/** The levels in the Game menu, with a tick on the active tab's. */
public final class LevelsMenu extends ChoiceMenu {
    private static final List<String> STANDARD_COMMANDS =
            List.of("minesweeper.beginner", "minesweeper.intermediate", "minesweeper.expert");

    public LevelsMenu() {
        super(SWT.RADIO);
    }

    @Override
    protected List<Entry> entries(IWorkbenchPage page) {
        NamedLevel current = NewGames.currentChoice(page).current();
        List<Entry> entries = new ArrayList<>();
        for (NamedLevel level : NamedLevels.all()) {
            String command = level.isStandard() ? STANDARD_COMMANDS.get(entries.size()) : "";
            Runnable start = () -> NewGames.start(page, LevelChoice.listed(level));
            entries.add(new Entry(level.label(), command, level.isSameAs(current), start));
        }
        return entries;
    }
}
