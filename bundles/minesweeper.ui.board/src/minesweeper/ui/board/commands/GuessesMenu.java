package minesweeper.ui.board.commands;

import java.util.List;
import java.util.stream.Stream;
import minesweeper.engine.play.Guesses;
import minesweeper.session.levels.LevelChoice;
import minesweeper.ui.board.tab.Contents;
import minesweeper.ui.board.text.Messages;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Settings;
import minesweeper.ui.services.widgets.ChoiceMenu;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchPage;

/** What becomes of guesses, with a tick on the rule of the active tab's next game. */
public final class GuessesMenu extends ChoiceMenu {
    public GuessesMenu() {
        super(SWT.RADIO);
    }

    @Override
    protected List<Entry> entries(IWorkbenchPage page) {
        Guesses current =
                Contents.of(page).level(NewGames.currentChoice(page)).dealing().guesses();
        return Stream.of(Guesses.values())
                .map(rule -> new Entry(explained(rule), "", rule == current, () -> choose(page, rule)))
                .toList();
    }

    private static String explained(Guesses rule) {
        return switch (rule) {
            case REAL -> Messages.guessesReal;
            case FAIR -> Messages.guessesFair;
            case STRICT -> Messages.guessesStrict;
            case LUCKY -> Messages.guessesLucky;
        };
    }

    private static void choose(IWorkbenchPage page, Guesses rule) {
        LevelChoice next = NewGames.currentChoice(page).withGuesses(null);
        Services.of(page).settings().store().setValue(Settings.GUESSES, rule.id());
        NewGames.startUnlessUnderWay(page, next, rule.label());
    }
}
