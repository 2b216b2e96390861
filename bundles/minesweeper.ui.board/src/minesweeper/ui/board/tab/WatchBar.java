package minesweeper.ui.board.tab;

import minesweeper.engine.text.Texts;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A replay's controls or, in the same room, the choice between watching it and racing it. */
final class WatchBar extends TabBar {
    private static final Texts TEXTS = Texts.of(WatchBar.class);

    private final Watch watch;
    private final StackLayout stack = new StackLayout();
    private final ReplayBar controls;
    private final Composite offer;

    WatchBar(Composite parent, BoardTab tab, Watch watch) {
        super(parent, SWT.NONE);
        this.watch = watch;
        setLayout(stack);
        controls = new ReplayBar(this, watch);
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
                () -> tab.host().race(watch.replay().orElseThrow()));
        follow();
    }

    @Override
    void follow() {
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
