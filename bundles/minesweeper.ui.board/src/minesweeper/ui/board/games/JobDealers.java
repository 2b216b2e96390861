package minesweeper.ui.board.games;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import minesweeper.engine.Deal;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.Level;
import minesweeper.session.Surroundings;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.services.jobs.LatestJob;

/** Has the contributed dealers lay mines: a quick one at once, and any other in a job. */
public record JobDealers(LatestJob job) implements Surroundings.Dealers {
    @Override
    public void deal(
            Level level, Wishes wishes, int firstCell, long seed, BooleanSupplier cancelled, Consumer<Deal> answer) {
        if (wishes.isEmpty() && Dealers.isInstant(level.dealing())) {
            answer.accept(Dealers.deal(level, wishes, firstCell, seed, cancelled));
        } else {
            job.run(
                    tabClosed -> Dealers.deal(level, wishes, firstCell, seed, cancelled),
                    answer,
                    fault -> answer.accept(new Deal.Refused(fault)));
        }
    }
}
