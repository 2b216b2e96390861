package minesweeper.ui.board.commands;

import java.util.List;
import java.util.stream.Stream;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.text.Texts;
import minesweeper.session.levels.LevelChoice;
import minesweeper.ui.board.extensions.Judges;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Settings;
import minesweeper.ui.services.widgets.ChoiceMenu;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchPage;

/** What becomes of guesses, with a tick on the rule of the active tab's next game. */
public final class GuessesMenu extends ChoiceMenu {
    private static final Texts TEXTS = Texts.of(GuessesMenu.class);

    public GuessesMenu() {
        super(SWT.RADIO);
    }

    @Override
    protected List<Entry> entries(IWorkbenchPage page) {
        Guesses current = GameFactory.of(page)
                .level(NewGames.currentChoice(page))
                .dealing()
                .guesses();
        return Stream.of(Guesses.values())
                .filter(rule -> rule == Guesses.REAL || Judges.isAvailable())
                .map(rule -> new Entry(explained(rule), "", rule == current, () -> choose(page, rule)))
                .toList();
    }

    private static String explained(Guesses rule) {
        return switch (rule) {
            case REAL -> TEXTS.get("guessesReal");
            case FAIR -> TEXTS.get("guessesFair");
            case STRICT -> TEXTS.get("guessesStrict");
            case LUCKY -> TEXTS.get("guessesLucky");
        };
    }

    private static void choose(IWorkbenchPage page, Guesses rule) {
        LevelChoice next = NewGames.currentChoice(page).withGuesses(null);
        Services.of(page).settings().store().setValue(Settings.GUESSES, rule.id());
        NewGames.startUnlessUnderWay(page, next, rule.label());
    }
}
