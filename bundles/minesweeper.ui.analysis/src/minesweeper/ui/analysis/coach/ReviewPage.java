package minesweeper.ui.analysis.coach;

import java.util.Optional;
import java.util.function.Consumer;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Status;
import minesweeper.solver.coach.Coach;
import minesweeper.solver.coach.Finding;
import minesweeper.solver.coach.Review;
import minesweeper.solver.hints.Words;
import minesweeper.ui.analysis.Messages;
import minesweeper.ui.analysis.board.AssistantFeature;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.extensions.LevelTitles;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.LatestJob;
import minesweeper.ui.services.jobs.Throttle;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.ui.IWorkbenchPage;

/** The findings on one game, on a timeline and in words. A click on either shows the moment in a replay. */
final class ReviewPage extends ScrolledComposite {
    private static final int PROGRESS_MS = 300;

    private final IWorkbenchPage page;
    private final Composite rows;
    private final LatestJob job;
    private Optional<Recording> shown = Optional.empty();

    ReviewPage(Composite parent, IWorkbenchPage page) {
        super(parent, SWT.V_SCROLL);
        this.page = page;
        job = Services.of(page).jobs().latest(this);
        rows = new Composite(this, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(10, 10).spacing(0, 8).applyTo(rows);
        setContent(rows);
        setExpandHorizontal(true);
        setExpandVertical(true);
        setShowFocusedControl(true);
        addListener(SWT.Resize, event -> reflow());
        replaceRows(() -> label(Messages.coachEmpty));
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
        label(Messages.reviewing);
        ProgressBar bar = new ProgressBar(rows, SWT.SMOOTH);
        stretch(bar);
        Button stop = new Button(rows, SWT.PUSH);
        stop.setText(Messages.stop);
        stop.addListener(SWT.Selection, event -> {
            job.cancel();
            shown = Optional.empty();
            replaceRows(() -> label(Messages.coachEmpty));
        });
        bar.setVisible(false);
        stop.setVisible(false);
        Throttle progress = new Throttle(PROGRESS_MS, bar, share -> {
            bar.setSelection((int) (share * bar.getMaximum()));
            bar.setVisible(true);
            stop.setVisible(true);
        });
        job.run(
                cancelled -> Coach.review(
                        replay.recording(),
                        replay.dealing().guesses(),
                        (done, total) -> progress.accept((double) done / total),
                        cancelled),
                review -> replaceRows(() -> fill(replay, review)),
                fault -> replaceRows(() -> label(fault)));
    }

    private void fill(Replay replay, Review review) {
        String title = NLS.bind(
                outcome(review.status()),
                LevelTitles.of(replay.level(), Services.of(page).levels()),
                Words.seconds(review.timeMs()));
        label(replay.player().isEmpty() ? title : replay.player() + " · " + title)
                .setFont(JFaceResources.getBannerFont());
        label(review.summary());
        if (review.findings().isEmpty()) {
            label(Messages.noFindings);
            return;
        }
        stretch(new Timeline(rows, review, finding -> visit(replay, finding)));
        for (Finding finding : review.findings()) {
            Link link = new Link(rows, SWT.WRAP);
            link.setText("<a>" + Timeline.heading(finding) + "</a>\n" + finding.text());
            link.addListener(SWT.Selection, event -> visit(replay, finding));
            stretch(link);
        }
    }

    private static String outcome(Status status) {
        if (status.isOver()) {
            return status.isWon() ? Messages.gameWon : Messages.gameLost;
        }
        return Messages.gameUnfinished;
    }

    private void visit(Replay replay, Finding finding) {
        Optional<BoardTab> watching = Boards.active(page)
                .filter(tab -> tab.watch()
                        .flatMap(watch -> watch.replay())
                        .filter(watched -> watched.recording().equals(replay.recording()))
                        .isPresent());
        Consumer<BoardTab> show = tab -> {
            page.activate(tab.editor());
            tab.watch().ifPresent(watch -> watch.seekBefore(finding.inputIndex()));
            AssistantFeature.assistantOf(tab)
                    .ifPresent(assistant -> assistant.advice().remark(finding));
        };
        watching.ifPresentOrElse(show, () -> Boards.watch(page, replay, show));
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
