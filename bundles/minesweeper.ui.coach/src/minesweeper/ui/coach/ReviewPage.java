package minesweeper.ui.coach;

import java.util.List;
import java.util.Optional;
import minesweeper.coach.Coach;
import minesweeper.coach.Finding;
import minesweeper.coach.Pace;
import minesweeper.coach.Pace.Stretch;
import minesweeper.coach.Review;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Status;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Words;
import minesweeper.ui.board.extensions.LevelTitles;
import minesweeper.ui.learning.trainer.Trainer;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.LatestJob;
import minesweeper.ui.services.jobs.Throttle;
import minesweeper.ui.services.storage.Query;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.ui.IWorkbenchPage;

/** One game: what cost most, its pace, and the lesser findings. A click on any shows the moment in a replay. */
final class ReviewPage extends ScrolledComposite {
    private static final Texts TEXTS = Texts.of(ReviewPage.class);
    private static final int PROGRESS_MS = 300;
    private static final String DRILL = "drill";

    private record Reviewed(Review review, Pace pace) {}

    private final IWorkbenchPage page;
    private final Composite rows;
    private final LatestJob job;
    private final Query best;
    private Optional<Recording> shown = Optional.empty();

    ReviewPage(Composite parent, IWorkbenchPage page) {
        super(parent, SWT.V_SCROLL);
        this.page = page;
        job = Services.of(page).jobs().latest(this);
        best = Services.of(page).storage().query(this);
        rows = new Composite(this, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(10, 10).spacing(0, 8).applyTo(rows);
        setContent(rows);
        setExpandHorizontal(true);
        setExpandVertical(true);
        setShowFocusedControl(true);
        addListener(SWT.Resize, event -> reflow());
        replaceRows(() -> label(TEXTS.get("coachEmpty")));
    }

    void show(Replay replay) {
        Recording recording = replay.recording();
        if (shown.filter(recording::equals).isEmpty()) {
            shown = Optional.of(recording);
            replaceRows(() -> review(replay));
        }
    }

    /** Starts the job, and makes the rows that show how far it has come. */
    private void review(Replay replay) {
        label(TEXTS.get("reviewing"));
        ProgressBar bar = new ProgressBar(rows, SWT.SMOOTH);
        stretch(bar);
        Button stop = new Button(rows, SWT.PUSH);
        stop.setText(TEXTS.get("stop"));
        stop.addListener(SWT.Selection, event -> {
            job.cancel();
            shown = Optional.empty();
            replaceRows(() -> label(TEXTS.get("coachEmpty")));
        });
        bar.setVisible(false);
        stop.setVisible(false);
        Throttle progress = new Throttle(PROGRESS_MS, bar, share -> {
            bar.setSelection((int) (share * bar.getMaximum()));
            bar.setVisible(true);
            stop.setVisible(true);
        });
        job.run(
                cancelled -> new Reviewed(
                        Coach.review(
                                replay.recording(),
                                replay.dealing().guesses(),
                                (done, total) -> progress.accept((double) done / total),
                                cancelled),
                        Pace.of(replay.recording(), cancelled)),
                done -> replaceRows(() -> fill(replay, done.review, done.pace)),
                fault -> replaceRows(() -> label(fault)));
    }

    private void fill(Replay replay, Review review, Pace pace) {
        String title = TEXTS.get(
                outcomeKey(review.status()),
                LevelTitles.of(replay.level(), Services.of(page).levels()),
                Words.seconds(review.timeMs()));
        label(replay.player().isEmpty() ? title : replay.player() + " · " + title)
                .setFont(JFaceResources.getBannerFont());
        label(review.luck().text());
        MomentViewer visits = new MomentViewer(page, replay);
        if (review.leading().isEmpty()) {
            label(TEXTS.get("noFindings"));
        }
        list(TEXTS.get("costMost"), review.leading(), visits);
        showPace(replay, review, pace, visits);
        heading(TEXTS.get("wholeGame"));
        label(review.summary());
        list(TEXTS.get("otherMoments"), review.lesser(), visits);
    }

    private void list(String title, List<Finding> findings, MomentViewer visits) {
        if (!findings.isEmpty()) {
            heading(title);
        }
        for (Finding finding : findings) {
            String price =
                    finding.price().isNothing() ? "" : " · " + finding.price().label();
            String drill = finding.pattern()
                    .map(pattern ->
                            "\n<a href=\"" + DRILL + "\">" + TEXTS.get("practisePattern", pattern.label()) + "</a>")
                    .orElse("");
            link(
                    "<a>" + Headings.of(finding) + "</a>" + price + "\n" + finding.brief() + drill,
                    target -> finding.pattern()
                            .filter(pattern -> DRILL.equals(target.text))
                            .ifPresentOrElse(pattern -> Trainer.open(page, pattern), () -> visits.show(finding)));
        }
    }

    private void showPace(Replay replay, Review review, Pace pace, MomentViewer visits) {
        if (pace.timeMs() == 0) {
            return;
        }
        heading(TEXTS.get("pace"));
        PaceChart chart = new PaceChart(rows, pace, review.findings(), visits);
        stretch(chart);
        // The review is useful without the comparison, and the history view reports faults of the store.
        best.runCancellable(
                cancelled -> store -> BestGame.beside(replay, pace.timeMs(), store, cancelled),
                rival -> rival.ifPresent(chart::compareWith),
                failure -> {});
        for (Stretch slow : pace.slowStretches()) {
            String loss = Headings.loss(slow);
            link("<a>" + Headings.of(slow) + "</a>\n" + loss, event -> visits.show(slow.inputs(), loss));
        }
    }

    private void link(String text, Listener clicks) {
        Link link = new Link(rows, SWT.WRAP);
        link.setText(text);
        link.addListener(SWT.Selection, clicks);
        stretch(link);
    }

    private void heading(String text) {
        Label heading = label(text);
        heading.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        GridDataFactory.fillDefaults().grab(true, false).indent(0, 4).applyTo(heading);
    }

    private static String outcomeKey(Status status) {
        if (status.isOver()) {
            return status.isWon() ? "gameWon" : "gameLost";
        }
        return "gameUnfinished";
    }

    private Label label(String text) {
        Label label = new Label(rows, SWT.WRAP);
        label.setText(LegacyActionTools.escapeMnemonics(text));
        stretch(label);
        return label;
    }

    private static void stretch(Control control) {
        GridDataFactory.fillDefaults().grab(true, false).applyTo(control);
    }

    private void replaceRows(Runnable filler) {
        best.cancel();
        for (Control row : rows.getChildren()) {
            row.dispose();
        }
        filler.run();
        setOrigin(0, 0);
        reflow();
        rows.layout(true, true);
    }

    private void reflow() {
        setMinHeight(rows.computeSize(Math.max(1, getClientArea().width), SWT.DEFAULT).y);
    }
}
