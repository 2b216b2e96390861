package minesweeper.ui.coach;

import java.util.Optional;
import minesweeper.engine.text.Texts;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.TabFolder;
import org.eclipse.swt.widgets.TabItem;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;

/** The coach: findings on one game, and what each pattern costs over many. */
public final class CoachView extends ViewPart {
    private static final Texts TEXTS = Texts.of(CoachView.class);

    private Optional<TabFolder> folder = Optional.empty();

    @Override
    @NonNullByDefault({})
    public void createPartControl(Composite parent) {
        IWorkbenchPage page = getSite().getPage();
        TabFolder pages = new TabFolder(parent, SWT.NONE);
        ReviewPage review = new ReviewPage(pages, page);
        new GameFollower(page, review, review::show);
        add(pages, TEXTS.get("thisGame"), review);
        add(pages, TEXTS.get("yourPatterns"), new PatternsPage(pages, page));
        folder = Optional.of(pages);
    }

    private static void add(TabFolder pages, String title, Control control) {
        TabItem item = new TabItem(pages, SWT.NONE);
        item.setText(title);
        item.setControl(control);
    }

    @Override
    public void setFocus() {
        folder.ifPresent(TabFolder::setFocus);
    }
}
