package minesweeper.ui.board.tab;

import java.util.function.Consumer;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.session.Challenge;
import minesweeper.session.Ghost;
import minesweeper.session.tabs.TabContent;
import minesweeper.ui.board.text.Messages;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.widgets.FittingMessage;
import org.eclipse.swt.widgets.Shell;

/** Sets up races. */
public final class Races {
    private Races() {}

    private record Course(int startCell, Ghost ghost) {}

    /** Plays the other game through in a job, and hands over the content of a tab to race it in. */
    public static void open(Services services, Shell shell, Replay other, Consumer<TabContent> opener) {
        Recording recording = other.recording();
        services.jobs().run(shell, () -> new Course(recording.play().startCell(), Ghost.of(recording)), course -> {
            if (course.startCell == Game.NO_CELL) {
                FittingMessage.inform(shell, Messages.race, Messages.nothingToRace);
                return;
            }
            opener.accept(new Contents(services)
                    .challenge(
                            recording.minefield(),
                            course.startCell,
                            new Challenge.Race(other.player(), course.ghost),
                            services.levels().choiceOf(recording.minefield().size())));
        });
    }
}
