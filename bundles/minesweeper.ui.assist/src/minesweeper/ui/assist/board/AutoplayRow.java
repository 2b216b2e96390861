package minesweeper.ui.assist.board;

import java.util.Optional;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.canvas.Pill;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.jobs.UiThread;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** The buttons under a board that is playing itself. They stand in room that is kept free, so they move no cell. */
final class AutoplayRow {
    private static final Texts TEXTS = Texts.of(AutoplayRow.class);

    private final BoardTab tab;
    private final Runnable stop;
    private Optional<Composite> row = Optional.empty();
    private boolean rushing;

    AutoplayRow(BoardTab tab, Runnable stop) {
        this.tab = tab;
        this.stop = stop;
    }

    AutoplaySpeed speed() {
        return rushing
                ? AutoplaySpeed.INSTANT
                : AutoplaySpeed.chosen(tab.services().settings());
    }

    void show() {
        row.ifPresent(Composite::dispose);
        Composite buttons = tab.panel().addButtonRow();
        row = Optional.of(buttons);
        add(buttons, TEXTS.get("autoplayStop"), false, stop);
        for (AutoplaySpeed speed : AutoplaySpeed.values()) {
            add(buttons, speed.label(), speed == speed(), () -> choose(speed));
        }
        tab.panel().placeWords();
    }

    void hide() {
        row.ifPresent(Composite::dispose);
        row = Optional.empty();
        rushing = false;
    }

    /** The highest speed is not kept from here, since no later game would last long enough to choose another. */
    private void choose(AutoplaySpeed speed) {
        rushing = speed == AutoplaySpeed.INSTANT;
        if (!rushing) {
            speed.choose(tab.services().settings());
        }
        show();
    }

    private void add(Composite buttons, String label, boolean chosen, Runnable action) {
        Pill pill = new Pill(buttons, tab.panel().cells()::look, chosen ? "✓ " + label : label, chosen);
        pill.addListener(SWT.Selection, event -> UiThread.later(pill, action));
    }
}
