package minesweeper.ui.assist.hints;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import minesweeper.coach.Finding;
import minesweeper.engine.Position;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Recording;
import minesweeper.engine.text.Texts;
import minesweeper.solver.Odds;
import minesweeper.solver.Start;
import minesweeper.solver.hints.Hint;
import minesweeper.solver.hints.Hints;
import minesweeper.ui.assist.marks.Marks;
import minesweeper.ui.assist.marks.Marks.Role;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.canvas.Viewport;
import minesweeper.ui.services.jobs.Jobs;
import minesweeper.ui.services.jobs.LatestJob;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** What the solver is saying about a board at the moment: marks on the cells, and words under them. */
public final class Advice {
    private static final Texts TEXTS = Texts.of(Advice.class);
    private static final int AROUND = 2;

    private final BoardPanel panel;
    private final LatestJob job;
    private Marks marks = new Marks();
    private Optional<Hint> hint = Optional.empty();
    private int timesAsked;

    /** The cell of the last remark, which a hint then explains. */
    private int topic = Game.NO_CELL;

    public Advice(BoardPanel panel, Jobs jobs) {
        this.panel = panel;
        job = jobs.latest(panel);
    }

    /** Drops the marks and any work under way. The words belong to whoever speaks next. */
    public void clear() {
        job.cancel();
        hint = Optional.empty();
        timesAsked = 0;
        topic = Game.NO_CELL;
        if (!marks.isEmpty()) {
            marks = new Marks();
            panel.cells().redraw();
        }
    }

    /** Takes the hint one step further. Of equally simple hints it prefers one near a cell. */
    public void hint(Position position, int near, Start start) {
        timesAsked++;
        if (hint.isPresent() && timesAsked > 2) {
            clear();
            panel.caption().setDetail("");
        } else if (hint.isPresent()) {
            showHint(hint.get());
        } else if (timesAsked == 1) {
            int wanted = topic;
            job.run(cancelled -> answer(position, wanted, near, start, cancelled), Runnable::run);
        }
    }

    /** Runs in the job, and returns what the UI thread is to do. */
    private Runnable answer(Position position, int wanted, int near, Start start, BooleanSupplier cancelled) {
        Odds odds = Odds.of(position, cancelled);
        if (!(odds instanceof Odds.Proven proven)) {
            return () -> point(odds);
        }
        Optional<Hint> found = wanted != Game.NO_CELL && (proven.isSafe(wanted) || proven.isMine(wanted))
                ? Optional.of(Hints.simplest(position, proven, new int[] {wanted}, cancelled))
                : Hints.find(position, proven, near, start, cancelled);
        return () -> {
            hint = found;
            found.ifPresentOrElse(this::showHint, () -> show(new Marks(), TEXTS.get("nothingToHint")));
        };
    }

    private void showHint(Hint shown) {
        Marks fresh = new Marks();
        shown.numbersToMark().forEach(number -> fresh.add(number, Role.EVIDENCE));
        bringIntoSight(shown.cell());
        if (timesAsked == 1 && shown.usesMineCount() && fresh.isEmpty()) {
            show(fresh, TEXTS.get("lookAtCounter"));
        } else if (timesAsked == 1 && !fresh.isEmpty()) {
            show(fresh, shown.usesMineCount() ? TEXTS.get("lookAndCount") : TEXTS.get("lookAtNumbers"));
        } else {
            fresh.add(shown.cell(), Role.valueOf(shown.kind().name()));
            show(fresh, shown.text(fresh::name));
        }
    }

    /** Points at the number that makes a position contradictory, if it is. */
    public void point(Odds odds) {
        if (odds instanceof Odds.Contradiction contradiction) {
            Marks fresh = new Marks();
            contradiction.cell().ifPresent(cell -> fresh.add(cell, Role.SUBJECT));
            show(fresh, fresh.isEmpty() ? contradiction.message() : TEXTS.get("numberDoesNotFit"));
        }
    }

    /** Shows a remark of the coach's, with the better cell if there was one. */
    public void remark(Finding finding) {
        clear();
        Marks fresh = new Marks();
        show(fresh, mark(finding, fresh));
    }

    /** Says in short why a game was lost to a mine. */
    public void reportLoss(Recording recording, Guesses guesses) {
        job.run(cancelled -> LossReport.brief(recording, guesses, cancelled), found -> found.ifPresent(this::tell));
    }

    /** Says so with all the reasoning, in place of a hint. */
    public void explainLoss(Recording recording, Guesses guesses) {
        job.run(
                cancelled -> LossReport.brief(recording, guesses, cancelled).map(brief -> brief.inFull(cancelled)),
                found -> found.ifPresent(this::tell));
    }

    private void tell(LossReport report) {
        Marks fresh = new Marks();
        String text = report.tell(fresh, this::mark);
        report.subject().ifPresent(this::bringIntoSight);
        show(fresh, text);
    }

    /** Marks the cells of a finding, and returns its words. */
    private String mark(Finding finding, Marks fresh) {
        // The number of a missed chord is open, so a hint has nothing to say of it.
        topic = finding.kind() == Finding.Kind.MISSED_CHORD
                ? finding.cell()
                : finding.better().orElse(finding.cell());
        // The mine that was hit stands out by itself.
        finding.cells().stream()
                .filter(cell -> panel.cells().tiles().at(cell) != Tile.MINE_HIT)
                .forEach(cell -> fresh.add(cell, Role.SUBJECT));

        if (finding.better().isPresent()) {
            int better = finding.better().getAsInt();
            fresh.add(
                    better,
                    switch (finding.kind()) {
                        case NEEDLESS_GUESS -> Role.SAFE;
                        case MISSED_CHORD -> Role.EVIDENCE;
                        default -> Role.GUESS;
                    });
        }
        bringIntoSight(finding.cell());
        bringIntoSight(topic);
        return finding.text(fresh::name);
    }

    /** Scrolls only if a cell or the numbers around it are out of sight. */
    private void bringIntoSight(int cell) {
        Viewport view = panel.cells().viewport();
        int x = view.size().x(cell);
        int y = view.size().y(cell);
        int topLeft = view.size().cell(Math.max(0, x - AROUND), Math.max(0, y - AROUND));
        int bottomRight = view.size()
                .cell(
                        Math.min(view.size().width() - 1, x + AROUND),
                        Math.min(view.size().height() - 1, y + AROUND));
        if (!view.revealing(topLeft).equals(view)
                || !view.revealing(bottomRight).equals(view)) {
            panel.cells().setViewport(view.centredOn(x, y));
        }
    }

    private void show(Marks fresh, String text) {
        marks = fresh;
        panel.cells().redraw();
        panel.caption().setDetail(text);
    }

    public void paint(GC gc, Rectangle cells) {
        marks.paint(gc, panel.cells().viewport(), panel.cells().tiles(), cells);
    }
}
