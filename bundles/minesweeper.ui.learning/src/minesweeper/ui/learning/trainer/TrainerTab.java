package minesweeper.ui.learning.trainer;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import minesweeper.engine.Position;
import minesweeper.engine.text.Texts;
import minesweeper.session.PositionRows;
import minesweeper.solver.hints.Mark;
import minesweeper.solver.hints.Pattern;
import minesweeper.solver.hints.Place;
import minesweeper.teaching.drills.DrillAttempt;
import minesweeper.teaching.drills.Drills;
import minesweeper.teaching.drills.Repertoire;
import minesweeper.teaching.drills.Result;
import minesweeper.teaching.drills.Sprint;
import minesweeper.teaching.drills.Syllabus;
import minesweeper.teaching.drills.Training;
import minesweeper.teaching.drills.Training.Phase;
import minesweeper.teaching.drills.TrainingLog;
import minesweeper.ui.assist.reason.ReasonView;
import minesweeper.ui.board.Face;
import minesweeper.ui.board.share.Exchange;
import minesweeper.ui.board.share.Sharing;
import minesweeper.ui.learning.exercise.ExerciseBoard;
import minesweeper.ui.learning.exercise.Notes;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.LatestJob;
import minesweeper.ui.services.jobs.Trace;
import minesweeper.ui.services.jobs.UiTimer;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPartSite;

/** The inside of the trainer's tab: it fetches positions and shows how the {@link Training} stands. */
final class TrainerTab implements ExerciseBoard.Moves {
    private static final Texts TEXTS = Texts.of(TrainerTab.class);
    private static final int TICK_MS = 100;

    /** How long an answer stays in sight. Until then clicks do nothing, so a hasty second one costs nothing. */
    private static final int RIGHT_MS = 400;

    private static final int WRONG_MS = 1200;

    private final Training training = new Training(System::nanoTime);
    private final SplittableRandom seeds = new SplittableRandom();
    private final TrainerSettings settings;
    private final TrainerProgress progress;
    private final ExerciseBoard board;
    private final TrainerControls controls;
    private final Button answerButton;
    private final Button sprintButton;
    private final LatestJob dealing;
    private final UiTimer ticks;
    private final UiTimer lingering;

    /** The next position will come by itself. */
    private boolean movingOn;

    /** The verdict on a right answer, which stays over the next position. */
    private String lastHeading = "";

    TrainerTab(Composite parent, IWorkbenchPartSite site) {
        Services services = Services.of(site);
        settings = new TrainerSettings(services.settings());
        board = new ExerciseBoard(parent, site, this);
        progress = new TrainerProgress(board, services, this::showControls);
        dealing = services.jobs().latest(board);
        ticks = new UiTimer(parent.getDisplay(), this::tick);
        lingering = new UiTimer(parent.getDisplay(), this::afterLingering);
        Notes notes = board.notes();
        controls = new TrainerControls(notes.top(), settings, progress, this::choicesChanged);
        notes.addButton(TEXTS.get("next"), this::next);
        answerButton = notes.addButton(TEXTS.get("answer"), this::giveUp);
        answerButton.setToolTipText(TEXTS.get("answerTip"));
        sprintButton = notes.addButton(TEXTS.get("sprint"), this::toggleSprint);
        sprintButton.setToolTipText(TEXTS.get("sprintRules"));
        notes.addButton(TEXTS.get("progress"), () -> {
            pause();
            new ProgressDialog(
                            site.getShell(),
                            progress.log(),
                            board.panel().cells().look())
                    .open();
        });
        board.panel().onFaceClicked(this::next);
        board.handle("minesweeper.newGame", this::next);
        board.handle(ReasonView.FORWARD, () -> {
            if (!board.reason().forward()) {
                giveUp();
            }
        });
        board.handle("minesweeper.pause", this::togglePause);
        board.handle("minesweeper.copyPosition", this::copyPosition);
        board.handle("minesweeper.share", this::share);
        settings.listen(board, this::showControls);
        board.addDisposeListener(event -> {
            ticks.cancel();
            lingering.cancel();
        });
        cover(TEXTS.get("trainer"), TEXTS.get("clickToStart"));
    }

    ExerciseBoard board() {
        return board;
    }

    /** Notes that the player has come back from another tab. */
    void shown() {
        progress.readLessons();
    }

    void practise(Optional<Pattern> pattern) {
        if (training.sprint().isPresent()) {
            endSprint();
        }
        settings.setPattern(pattern);
        choicesChanged();
    }

    /** Shows the paused position again, or else fetches one if none is being asked. */
    void goOn() {
        if (training.phase() == Phase.PAUSED) {
            training.resume();
            showQuestion();
        } else if (training.phase() != Phase.ASKING) {
            next();
        }
    }

    /** An explanation stays in sight, since nothing is being timed then. */
    void pause() {
        dealing.cancel();
        lingering.cancel();
        ticks.cancel();
        training.pause();
        if (training.phase() == Phase.PAUSED || movingOn) {
            movingOn = false;
            cover(TEXTS.get("paused"), TEXTS.get("clickToGoOn"));
        }
    }

    @Override
    public void open(int cell) {
        move(attempt -> attempt.open(cell));
    }

    @Override
    public void flag(int cell) {
        move(attempt -> attempt.flag(cell));
    }

    @Override
    public void chord(int cell) {
        move(attempt -> attempt.chord(cell));
    }

    private void giveUp() {
        if (training.phase() == Phase.ASKING) {
            move(DrillAttempt::giveUp);
        }
    }

    private void share() {
        training.attempt().ifPresent(attempt -> Sharing.share(board.panel(), attempt.position()));
    }

    private void copyPosition() {
        training.attempt().ifPresent(attempt -> Exchange.copyPosition(board.panel(), attempt.position()));
    }

    private void togglePause() {
        if (training.phase() == Phase.ASKING) {
            pause();
        } else {
            goOn();
        }
    }

    private void choicesChanged() {
        lastHeading = "";
        board.setFocus();
        next();
    }

    private void move(Consumer<DrillAttempt> move) {
        if (training.phase() == Phase.ASKING) {
            DrillAttempt attempt = training.attempt().orElseThrow();
            Optional<Result> result = training.play(move);
            board.show(attempt.position());
            result.ifPresent(answer -> judge(attempt, answer));
        } else if (!lingering.isWaiting()) {
            goOn();
        }
    }

    private void judge(DrillAttempt attempt, Result result) {
        int before = progress.log().rating().rounded();
        progress.add(result);
        String effect = Feedback.ratingChange(progress.log().rating().rounded() - before);
        if (training.sprint().isPresent()) {
            effect = result.right() ? "+1" : TEXTS.get("learn.seconds", "−" + Sprint.PENALTY_MS / 1000);
        }
        Feedback feedback = Feedback.on(attempt, result.timeMs(), effect);
        board.setFace(result.right() ? Face.WON : Face.WORRIED);
        if (result.right()) {
            board.mark(attempt.cells().stream()
                    .map(cell -> (attempt.position().isFlagged(cell) ? Mark.MINE : Mark.SAFE).on(cell))
                    .toArray(Place[]::new));
        } else if (training.sprint().isPresent()) {
            // There is no time for the steps that lead to it.
            board.mark(Mark.SAFE.on(attempt.drill().hint().cell()));
        }
        board.explain(feedback.explanation());
        movingOn = result.right() || training.sprint().isPresent();
        String after = movingOn ? "" : TEXTS.get("clickForNext");
        board.notes().say(feedback.heading(), result.right() ? question() : after);
        lastHeading = movingOn ? TEXTS.get("lastAnswer", feedback.heading()) : "";
        lingering.start(result.right() ? RIGHT_MS : WRONG_MS);
        showControls();
        tick();
        Trace.line("answer " + feedback.heading());
    }

    private void afterLingering() {
        if (movingOn) {
            next();
        }
    }

    private void next() {
        lingering.cancel();
        movingOn = true;
        training.putAway();
        // The position is chosen for the player's rating, so that must be known. A pause may come first.
        progress.whenReady(() -> {
            if (movingOn) {
                deal();
            }
        });
    }

    private void deal() {
        Optional<Sprint> sprint = training.sprint();
        TrainingLog log = progress.log();
        settings.welcome(log);
        Repertoire repertoire = settings.repertoire(progress.learnt());
        boolean withFlags = settings.withFlags();
        long seed = seeds.nextLong();
        dealing.run(
                cancelled ->
                        sprint.isPresent() ? sprint.get().next(seed) : Syllabus.next(log, repertoire, withFlags, seed),
                drill -> {
                    training.ask(new DrillAttempt(drill, withFlags));
                    showQuestion();
                });
    }

    private void showQuestion() {
        movingOn = false;
        Position position = training.attempt().orElseThrow().position();
        board.show(position);
        board.ignoreFollowThrough();
        board.notes().say(lastHeading.isEmpty() ? TEXTS.get("yourMove") : lastHeading, question());
        showControls();
        tick();
        Trace.line("drill " + PositionRows.of(position));
    }

    private String question() {
        String task = settings.withFlags() ? TEXTS.get("task") : TEXTS.get("taskWithoutFlags");
        String more = settings.pattern()
                .map(pattern ->
                        pattern.isNamed() ? pattern.lesson() + "\n\n" + TEXTS.get("subtractFirst") : pattern.lesson())
                .orElse(settings.keepsToLessons() ? TEXTS.get("learntOnly") : TEXTS.get("mixed"));
        return task + "\n\n" + (training.sprint().isPresent() ? TEXTS.get("sprintRules") : more);
    }

    private void toggleSprint() {
        if (training.sprint().isPresent()) {
            endSprint();
        } else {
            training.startSprint();
            choicesChanged();
        }
    }

    private void endSprint() {
        dealing.cancel();
        lingering.cancel();
        Sprint sprint = training.endSprint();
        boolean best = sprint.score() > progress.log().bestSprint();
        progress.add(sprint);
        lastHeading = "";
        String heading = TEXTS.get(best ? "sprintBest" : "sprintOver", sprint.score());
        movingOn = false;
        cover(heading, TEXTS.get("afterSprint"));
        board.setFace(best ? Face.WON : Face.SMILING);
        // The player is still clicking, and should get to read the score.
        lingering.start(WRONG_MS);
        Trace.line("answer " + heading);
    }

    private void tick() {
        if (training.isOutOfTime()) {
            endSprint();
            return;
        }
        showClock();
        if (training.phase() == Phase.ASKING || training.sprint().isPresent()) {
            ticks.start(TICK_MS);
        }
    }

    private void showClock() {
        boolean countsDown = training.sprint().isPresent();
        board.panel().showTime(training.clockMs() + (countsDown ? 999 : 0), countsDown ? 0 : 1);
    }

    private void cover(String heading, String text) {
        board.show(Position.covered(Drills.SIZE));
        board.notes().say(heading, text);
        showControls();
        showClock();
    }

    private void showControls() {
        controls.show(training.sprint());
        answerButton.setEnabled(training.phase() == Phase.ASKING || movingOn);
        sprintButton.setText(training.sprint().isPresent() ? TEXTS.get("stop") : TEXTS.get("sprint"));
    }
}
