package minesweeper.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import minesweeper.solver.judge.GuessJudge;

/** The real judge, with jobs that run when the test says so. */
final class TestJudges implements Surroundings.Judges {
    /** Nothing is judged at once. */
    boolean slow;

    boolean failing;

    private final Deque<Runnable> jobs = new ArrayDeque<>();
    private boolean inJob;

    @Override
    public Optional<Verdict> judge(Attempt attempt, BooleanSupplier cancelled) {
        return slow && !inJob ? Optional.empty() : new GuessJudge().judge(attempt, cancelled);
    }

    @Override
    public <T> void inJob(Supplier<Optional<T>> work, Consumer<Optional<T>> answer) {
        jobs.add(() -> {
            inJob = true;
            Optional<T> result = failing ? Optional.empty() : work.get();
            inJob = false;
            answer.accept(result);
        });
    }

    void finishJobs() {
        while (!jobs.isEmpty()) {
            jobs.remove().run();
        }
    }
}
