package minesweeper.ui.board.race;

import java.util.function.Consumer;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.text.Texts;
import minesweeper.session.Challenge;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.tabs.board.BoardContent;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.widgets.FittingMessage;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;

/** Sets up races. */
public final class Races {
    private static final Texts TEXTS = Texts.of(Races.class);

    private Races() {}

    private record Course(int startCell, Challenge.Race race) {}

    /** Plays the other game through in a job, and then hands over the race against it. */
    public static void prepare(IWorkbenchPage page, Replay other, Consumer<BoardContent> then) {
        Services services = Services.of(page);
        Shell shell = page.getWorkbenchWindow().getShell();
        Recording recording = other.recording();
        Minefield mines = recording.minefield();
        services.jobs()
                .run(shell, () -> new Course(recording.play().startCell(), Challenge.Race.against(other)), course -> {
                    if (course.startCell == Game.NO_CELL) {
                        FittingMessage.inform(shell, TEXTS.get("race"), TEXTS.get("nothingToRace"));
                        return;
                    }
                    LevelChoice next = services.levels().choiceOf(mines.size());

                    then.accept(new GameFactory(services).challenge(mines, course.startCell, course.race, next));
                });
    }
}
