package minesweeper.ui.board.commands;

import java.util.List;
import java.util.function.BiFunction;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.text.Texts;
import minesweeper.session.levels.LevelChoice;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Settings;
import minesweeper.ui.services.widgets.ChoiceMenu;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchPage;

/** The ways of dealing, with the grades under No Guess, and a tick on that of the active tab's next game. */
public final class DealingMenu extends ChoiceMenu {
    private static final Texts TEXTS = Texts.of(DealingMenu.class);

    public DealingMenu() {
        super(SWT.RADIO);
    }

    @Override
    protected List<Entry> entries(IWorkbenchPage page) {
        Dealing current = GameFactory.of(page)
                .level(NewGames.currentChoice(page))
                .dealing()
                .with(Guesses.REAL);
        BiFunction<Dealing, String, Entry> entry =
                (way, label) -> new Entry(label, "", way.equals(current), () -> choose(page, way));
        List<Entry> grades = List.of(
                entry.apply(Dealing.NO_GUESS, TEXTS.get("gradeAny")),
                entry.apply(Dealing.graded(Grade.EASY), TEXTS.get("gradeEasy")),
                entry.apply(Dealing.graded(Grade.MEDIUM), TEXTS.get("gradeMedium")),
                entry.apply(Dealing.graded(Grade.HARD), TEXTS.get("gradeHard")),
                entry.apply(Dealing.graded(Grade.EVIL), TEXTS.get("gradeEvil")));
        return Dealers.all().stream()
                .map(way -> way.equals(Dealing.NO_GUESS)
                        ? Entry.submenu(noGuessLabel(current), grades)
                        : entry.apply(way, Dealers.name(way)))
                .toList();
    }

    /** A submenu can have no tick, so it names what is chosen in it. */
    private static String noGuessLabel(Dealing current) {
        if (current.equals(Dealing.NO_GUESS)) {
            return Dealers.name(current) + " · " + TEXTS.get("gradeAny");
        }
        return Dealers.name(current.plain().equals(Dealing.NO_GUESS) ? current : Dealing.NO_GUESS);
    }

    private static void choose(IWorkbenchPage page, Dealing way) {
        Services services = Services.of(page);
        LevelChoice plain = NewGames.currentChoice(page).withDealing(null);
        // A level with a dealing of its own is overruled for this tab only.
        LevelChoice next = services.levels().current(plain).dealing() == null ? plain : plain.withDealing(way);
        services.settings().store().setValue(Settings.DEALING, way.encode());
        NewGames.startUnlessUnderWay(page, next, Dealers.name(way));
    }
}
