package minesweeper.ui.coach;

import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.engine.play.Replay;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.extensions.Commands;
import minesweeper.ui.coach.game.ReviewPage;
import minesweeper.ui.coach.history.ComparePage;
import minesweeper.ui.coach.history.SittingPage;
import minesweeper.ui.coach.history.YourGamePage;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.storage.Query;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.TabFolder;
import org.eclipse.swt.widgets.TabItem;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;

/** The coach: one game, the player's usual game, today's sitting, and comparisons. */
public final class CoachView extends ViewPart {
    private static final Texts TEXTS = Texts.of(CoachView.class);
    private static final String ID = "minesweeper.view.coach";

    private record Pages(TabFolder folder, ReviewPage review, SittingPage sitting, ComparePage compare) {
        void select(Control page) {
            Stream.of(folder.getItems())
                    .filter(item -> item.getControl() == page)
                    .forEach(folder::setSelection);
        }
    }

    private Optional<Pages> pages = Optional.empty();

    public static void openSitting(IWorkbenchPage page) {
        open(page).ifPresent(shown -> {
            shown.sitting.reopen();
            shown.select(shown.sitting);
        });
    }

    static void openComparison(IWorkbenchPage page) {
        open(page).ifPresent(shown -> shown.select(shown.compare));
    }

    private static Optional<Pages> open(IWorkbenchPage page) {
        Commands.run(page, "minesweeper.showCoach");
        return page.findView(ID) instanceof CoachView view ? view.pages : Optional.empty();
    }

    @Override
    @NonNullByDefault({})
    public void createPartControl(Composite parent) {
        createPages(parent);
    }

    private void createPages(Composite parent) {
        IWorkbenchPage page = getSite().getPage();
        TabFolder folder = new TabFolder(parent, SWT.NONE);
        Pages made = new Pages(
                folder,
                new ReviewPage(folder, page, this::compare),
                new SittingPage(folder, page),
                new ComparePage(folder, page));
        Query loading = Services.of(page).storage().query(folder);
        add(folder, "thisGame", made.review);
        add(
                folder,
                "yourGame",
                new YourGamePage(
                        folder,
                        page,
                        (habit, id) -> loading.run(store -> store.load(id), game -> {
                            made.review.showWorst(game, habit);
                            made.select(made.review);
                        })));
        add(folder, "sitting", made.sitting);
        add(folder, "compare", made.compare);
        pages = Optional.of(made);
        new GameFollower(page, folder, new GameFollower.Listener() {
            @Override
            public void turnedTo(Replay game, Optional<Replay> raced) {
                made.review.show(game, raced);
                made.compare.offer(game);
                raced.ifPresent(other -> made.compare.compare(game, other));
            }

            @Override
            public void turnedTo(Replay one, Replay other) {
                made.compare.compare(one, other);
                made.select(made.compare);
            }
        });
    }

    private void compare(Replay game) {
        pages.ifPresent(shown -> {
            shown.compare.compare(game);
            shown.select(shown.compare);
        });
    }

    private static void add(TabFolder folder, String title, Control page) {
        TabItem item = new TabItem(folder, SWT.NONE);
        item.setText(TEXTS.get(title));
        item.setControl(page);
    }

    @Override
    public void setFocus() {
        // On the row of tabs, so that the arrows turn the pages.
        pages.map(Pages::folder).ifPresent(folder -> {
            folder.forceFocus();
            // A view that has just been made cannot take the focus until it is laid out.
            UiThread.later(folder, () -> {
                if (getSite().getPage().getActivePart() == this
                        && getSite().getShell() == folder.getDisplay().getActiveShell()) {
                    folder.forceFocus();
                }
            });
        });
    }
}
