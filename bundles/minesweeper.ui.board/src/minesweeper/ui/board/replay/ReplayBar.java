package minesweeper.ui.board.replay;

import minesweeper.engine.text.Texts;
import minesweeper.ui.board.race.Races;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.board.tab.TabBar;
import minesweeper.ui.board.tab.Watch;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A replay's controls or, in the same room, the choice between watching it and racing it. */
public final class ReplayBar extends TabBar {
    private static final Texts TEXTS = Texts.of(ReplayBar.class);

    private final Watch watch;
    private final StackLayout stack = new StackLayout();
    private final ReplayControls controls;
    private final Composite offer;

    private ReplayBar(Composite parent, BoardTab tab, Watch watch) {
        super(parent, SWT.NONE);
        this.watch = watch;
        setLayout(stack);
        controls = new ReplayControls(this, tab, watch);
        offer = new Composite(this, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .equalWidth(true)
                .spacing(12, 0)
                .applyTo(offer);
        button(TEXTS.get("watch"), TEXTS.get("watchTip"), SWT.END, () -> {
            watch.togglePause();
            tab.panel().setFocus();
        });
        button(
                TEXTS.get("race"),
                TEXTS.get("raceTip"),
                SWT.BEGINNING,
                () -> Races.prepare(tab.page(), watch.replay().orElseThrow(), tab::open));
        follow();
    }

    /** Gives a tab this bar whenever it holds a replay. */
    public static void attach(BoardTab tab) {
        tab.frame().offerBar(parent -> tab.watch().map(watch -> new ReplayBar(parent, tab, watch)));
    }

    @Override
    protected void follow() {
        Control wanted = watch.isCovered() ? offer : controls;
        if (stack.topControl != wanted) {
            stack.topControl = wanted;
            layout();
        }
        if (!watch.isCovered()) {
            controls.follow();
        }
    }

    private void button(String label, String tip, int alignment, Runnable action) {
        Button button = new Button(offer, SWT.PUSH);
        button.setText(label);
        button.setToolTipText(tip);
        button.addListener(SWT.Selection, event -> action.run());
        GridDataFactory.swtDefaults()
                .align(alignment, SWT.CENTER)
                .grab(true, true)
                .minSize(100, SWT.DEFAULT)
                .applyTo(button);
    }
}
