package minesweeper.ui.board.commands;

import java.util.List;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Status;
import minesweeper.ui.board.editor.Play;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.board.settings.LevelChoice;
import minesweeper.ui.board.settings.Settings;
import minesweeper.ui.board.text.Messages;
import minesweeper.ui.board.workbench.Boards;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchPage;

/** The ways of dealing in the Game menu, with a tick on that of the active tab's next game. */
public final class DealingMenu extends ChoiceMenu {
    public DealingMenu() {
        super(SWT.RADIO);
    }

    @Override
    protected List<Entry> entries(IWorkbenchPage page) {
        Dealing current = NewGames.currentChoice(page).current().level().dealing();
        return Dealers.all().stream()
                .map(way -> new Entry(Dealers.name(way), "", way.equals(current), () -> choose(page, way)))
                .toList();
    }

    private static void choose(IWorkbenchPage page, Dealing way) {
        LevelChoice plain = NewGames.currentChoice(page).withDealing(null);
        // A level with a dealing of its own is overruled for this tab only.
        LevelChoice next = plain.current().dealing() == null ? plain : plain.withDealing(way);
        Settings.store().setValue(Settings.DEALING, way.id());
        Boards.active(page).ifPresent(tab -> {
            if (tab.activity() instanceof Play play && play.game().status() == Status.RUNNING) {
                play.setChoice(next);
                tab.panel().caption().setDetail(NLS.bind(Messages.dealingFromNextGame, Dealers.name(way)));
            } else if (tab.play().isPresent()) {
                NewGames.start(page, next);
            }
        });
    }
}
