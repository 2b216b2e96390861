package minesweeper.ui.board.commands;

import java.util.List;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Status;
import minesweeper.session.levels.LevelChoice;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.board.tab.Contents;
import minesweeper.ui.board.tab.Play;
import minesweeper.ui.board.text.Messages;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Settings;
import minesweeper.ui.services.widgets.ChoiceMenu;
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
        Dealing current = Contents.of(page).level(NewGames.currentChoice(page)).dealing();
        return Dealers.all().stream()
                .map(way -> new Entry(Dealers.name(way), "", way.equals(current), () -> choose(page, way)))
                .toList();
    }

    private static void choose(IWorkbenchPage page, Dealing way) {
        Services services = Services.of(page);
        LevelChoice plain = NewGames.currentChoice(page).withDealing(null);
        // A level with a dealing of its own is overruled for this tab only.
        LevelChoice next = services.levels().current(plain).dealing() == null ? plain : plain.withDealing(way);
        services.settings().store().setValue(Settings.DEALING, way.id());
        Boards.active(page).ifPresent(tab -> {
            if (tab.activity() instanceof Play play && play.game().status() == Status.RUNNING) {
                play.setChoice(next);
                tab.say(NLS.bind(Messages.dealingFromNextGame, Dealers.name(way)));
            } else if (tab.play().isPresent()) {
                NewGames.start(page, next);
            }
        });
    }
}
