package minesweeper.ui.board.games;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Judge;
import minesweeper.engine.play.Ruling;
import minesweeper.session.Surroundings;
import minesweeper.ui.board.extensions.Judges;
import minesweeper.ui.services.jobs.LatestJob;
import org.eclipse.jdt.annotation.Nullable;

/** Gives a session the contributed judge, and a job for what takes it long. */
public final class JobJudges implements Surroundings.Judges {
    private final LatestJob job;
    private volatile @Nullable Judge judge;

    public JobJudges(LatestJob job) {
        this.job = job;
    }

    /** Loads the judge's code in a job, by a guess between two cells, so that no click has to wait for that. */
    public void prepare() {
        Minefield mines = Minefield.of(3, 1, 0);
        Position position = Position.covered(mines.size()).with(1, 1);
        job.run(
                cancelled -> judge(new Attempt(Guesses.FAIR, position, mines, List.of(0), 0), cancelled),
                verdict -> {});
    }

    @Override
    public Optional<Verdict> judge(Attempt attempt, BooleanSupplier cancelled) {
        Judge known = judge;
        if (known == null) {
            // A saved game may outlast the judge. Its guesses then take their chance.
            known = Judges.create().orElse((any, never) -> Optional.of(new Verdict(Ruling.CHANCE, any.mines())));
            judge = known;
        }
        return known.judge(attempt, cancelled);
    }

    @Override
    public <T> void inJob(Supplier<Optional<T>> work, Consumer<Optional<T>> answer) {
        job.run(tabClosed -> work.get(), answer, fault -> answer.accept(Optional.empty()));
    }
}
