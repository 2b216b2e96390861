package minesweeper.ui.coach;

import minesweeper.coach.PatternCosts;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Pattern;
import minesweeper.ui.learning.trainer.Trainer;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.storage.Storage;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;

/** What each pattern has cost over the history, its lesson, and practice on it. It works only while it is in sight. */
final class PatternsPage extends Composite implements Storage.Listener {
    private static final Texts TEXTS = Texts.of(PatternsPage.class);

    private final IWorkbenchPage page;
    private final Label scope;
    private final Button stop;
    private final Text player;
    private final CostsTable table;
    private final Label lesson;
    private final CostsJob costsJob;
    private final Button practise;
    private PatternCosts costs = PatternCosts.NONE;
    private boolean outdated = true;

    PatternsPage(Composite parent, IWorkbenchPage page) {
        super(parent, SWT.NONE);
        this.page = page;
        Services services = Services.of(page);
        costsJob = new CostsJob(this, services, this::show);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .margins(10, 8)
                .spacing(8, 6)
                .applyTo(this);
        scope = new Label(this, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(scope);
        stop = button(TEXTS.get("stop"), this::stopJudging);
        player = new Text(this, SWT.SEARCH);
        player.setMessage(TEXTS.get("allPlayers"));
        player.addModifyListener(event -> gamesChanged());
        GridDataFactory.swtDefaults().hint(90, SWT.DEFAULT).applyTo(player);
        table = new CostsTable(this, this::teach, this::practise);
        GridDataFactory.fillDefaults().span(3, 1).grab(true, true).hint(0, 0).applyTo(table);
        lesson = new Label(this, SWT.WRAP);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, false).applyTo(lesson);
        practise = button(TEXTS.get("practise"), this::practise);
        GridDataFactory.fillDefaults().align(SWT.FILL, SWT.END).applyTo(practise);
        show(costs, 0);
        // Only a paint event tells that the page is in sight, whether a tab, a view or a perspective hid it.
        addListener(SWT.Paint, event -> refresh());
        services.storage().listen(this, this);
    }

    private Button button(String text, Runnable action) {
        Button button = new Button(this, SWT.PUSH);
        button.setText(text);
        button.addListener(SWT.Selection, event -> action.run());
        return button;
    }

    @Override
    public void gamesChanged() {
        outdated = true;
        redraw();
    }

    private void stopJudging() {
        costsJob.stop();
        show(costs, costs.games());
    }

    private void refresh() {
        if (outdated) {
            outdated = false;
            costsJob.start(player.getText().strip());
        }
    }

    private void show(PatternCosts fresh, int allGames) {
        costs = fresh;
        boolean busy = fresh.games() < allGames;
        if (allGames == 0) {
            scope.setText(TEXTS.get("costsEmpty"));
        } else {
            scope.setText(
                    busy ? TEXTS.get("costsProgress", fresh.games(), allGames) : TEXTS.get("costsScope", allGames));
        }
        stop.setVisible(busy);
        GridDataFactory.swtDefaults().hint(busy ? SWT.DEFAULT : 0, SWT.DEFAULT).applyTo(stop);
        table.show(fresh);
    }

    private void teach(Pattern pattern) {
        lesson.setText(pattern.lesson());
        practise.setEnabled(pattern != Pattern.GUESS);
        layout(true);
    }

    private void practise() {
        if (practise.isEnabled()) {
            Trainer.open(page, table.selected());
        }
    }
}
