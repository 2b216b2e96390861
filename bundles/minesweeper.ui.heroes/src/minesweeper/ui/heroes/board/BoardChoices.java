package minesweeper.ui.heroes.board;

import java.util.stream.Stream;
import minesweeper.engine.play.Level;
import minesweeper.engine.text.Texts;
import minesweeper.store.games.HeroBoard;
import minesweeper.store.games.HeroBoard.Ranking;
import minesweeper.ui.records.RecordWords;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;

/** The button that says what the hero board ranks by, with the menu that changes it. The choices are preferences. */
final class BoardChoices {
    private static final Texts TEXTS = Texts.of(BoardChoices.class);

    /** Whether other people's imported games are ranked too. */
    static final String WITH_OTHERS = "heroesImported";

    private static final String RANKING = "heroesRanking";
    private static final String NO_FLAGS = "heroesNoFlags";

    private final IPreferenceStore store;
    private final Button button;
    private final Menu menu;

    BoardChoices(Composite parent, Settings settings) {
        store = settings.store();
        button = new Button(parent, SWT.PUSH);
        button.setToolTipText(TEXTS.get("heroesRankingTip"));
        menu = new Menu(button);
        button.addListener(SWT.Selection, event -> openMenu());
        button.addListener(SWT.Dispose, event -> menu.dispose());
        settings.listen(button, event -> showChosen());
        showChosen();
    }

    HeroBoard boardOf(Level level) {
        return new HeroBoard(level, ranking(), store.getBoolean(NO_FLAGS), store.getBoolean(WITH_OTHERS));
    }

    private Ranking ranking() {
        return Stream.of(Ranking.values())
                .filter(ranking -> ranking.measure().key().equals(store.getString(RANKING)))
                .findFirst()
                .orElse(Ranking.TIME);
    }

    private static String label(Ranking ranking) {
        return switch (ranking) {
            case TIME -> TEXTS.get("heroesByTime");
            case SPEED -> TEXTS.get("heroesBySpeed");
            case EFFICIENCY -> TEXTS.get("heroesByEfficiency");
        };
    }

    private void showChosen() {
        String text =
                RecordWords.joined(label(ranking()), store.getBoolean(NO_FLAGS) ? TEXTS.get("markNoFlags") : "") + " ▾";
        if (!text.equals(button.getText())) {
            button.setText(text);
            button.requestLayout();
        }
    }

    private void openMenu() {
        Stream.of(menu.getItems()).forEach(MenuItem::dispose);
        for (Ranking ranking : Ranking.values()) {
            MenuItem item = new MenuItem(menu, SWT.RADIO);
            item.setText(label(ranking));
            item.setToolTipText(ranking.measure().meaning());
            item.setSelection(ranking == ranking());
            item.addListener(SWT.Selection, event -> {
                if (item.getSelection()) {
                    store.setValue(RANKING, ranking.measure().key());
                }
            });
        }
        new MenuItem(menu, SWT.SEPARATOR);
        MenuItem noFlags = new MenuItem(menu, SWT.CHECK);
        noFlags.setText(TEXTS.get("heroesNoFlags"));
        noFlags.setSelection(store.getBoolean(NO_FLAGS));
        noFlags.addListener(SWT.Selection, event -> store.setValue(NO_FLAGS, noFlags.getSelection()));
        menu.setLocation(button.toDisplay(0, button.getSize().y));
        menu.setVisible(true);
    }
}
