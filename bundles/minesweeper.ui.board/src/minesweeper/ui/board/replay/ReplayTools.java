package minesweeper.ui.board.replay;

import minesweeper.engine.text.Texts;
import minesweeper.ui.board.extensions.Commands;
import minesweeper.ui.board.overlays.MousePath;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.board.tab.Icons;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** The buttons for what else a replay offers. They show their words where the bar is wide enough. */
final class ReplayTools {
    private static final Texts TEXTS = Texts.of(ReplayTools.class);
    private static final int ROOM_FOR_WORDS = 620;

    private final BoardTab tab;
    private final ToolBar bar;
    private final ToolItem path;

    /** @param withPlayOn the bar has no other button for playing from the moment shown */
    ReplayTools(Composite parent, BoardTab tab, boolean withPlayOn) {
        this.tab = tab;
        bar = new ToolBar(parent, SWT.FLAT | SWT.RIGHT);
        path = add(SWT.CHECK, "path", TEXTS.get("mousePath"), TEXTS.get("mousePathTip"), "minesweeper.mousePath");
        add(SWT.PUSH, "race", TEXTS.get("race"), TEXTS.get("raceAgainTip"), "minesweeper.race");
        if (withPlayOn) {
            add(SWT.PUSH, "play-on", "", TEXTS.get("playFromHere"), "minesweeper.playFromHere");
        }
        parent.addListener(SWT.Resize, event -> {
            for (ToolItem item : bar.getItems()) {
                item.setText(parent.getSize().x >= ROOM_FOR_WORDS ? (String) item.getData() : "");
            }
            parent.layout(true, true);
        });
    }

    void follow() {
        boolean shown = tab.overlays().isShown(MousePath.ID);
        if (path.getSelection() != shown) {
            path.setSelection(shown);
        }
    }

    private ToolItem add(int style, String icon, String word, String tip, String command) {
        ToolItem item = new ToolItem(bar, style);
        item.setImage(Icons.get(icon));
        item.setData(word);
        item.setToolTipText(tip);
        item.addListener(SWT.Selection, event -> {
            tab.page().activate(tab.editor());
            tab.panel().setFocus();
            Commands.run(tab.page(), command);
        });
        return item;
    }
}
