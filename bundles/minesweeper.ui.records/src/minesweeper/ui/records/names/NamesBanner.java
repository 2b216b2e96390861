package minesweeper.ui.records.names;

import minesweeper.engine.text.Texts;
import minesweeper.store.names.OwnNames;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.storage.Query;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchWindow;

/** Asks at the top of a view whose the imported games are. It takes no room unless a name is unanswered. */
public final class NamesBanner {
    private static final Texts TEXTS = Texts.of(NamesBanner.class);

    private final Composite banner;
    private final Label words;
    private final Query query;

    /** The parent has a grid layout of one column. */
    public NamesBanner(Composite parent, IWorkbenchWindow window) {
        banner = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(8, 4).applyTo(banner);
        words = new Label(banner, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(0, SWT.DEFAULT)
                .applyTo(words);
        Button answer = new Button(banner, SWT.PUSH);
        answer.setText(TEXTS.get("mineAnswer"));
        answer.addListener(SWT.Selection, event -> OwnNamesHandler.askOfOpenNames(window));
        query = Services.of(window).storage().query(banner);
        show(0);
    }

    /** To be called whenever the games may have changed. */
    public void refresh() {
        // The view itself says so if the games cannot be read.
        query.run(store -> OwnNames.of(store).openGames(), this::show, failure -> show(0));
    }

    private void show(int games) {
        words.setText(games == 0 ? "" : TEXTS.get("mineOpen", games));
        banner.setVisible(games > 0);
        GridDataFactory.fillDefaults().grab(true, false).exclude(games == 0).applyTo(banner);
        banner.getParent().layout(new Control[] {words});
    }
}
