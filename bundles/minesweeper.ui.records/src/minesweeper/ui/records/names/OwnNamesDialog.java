package minesweeper.ui.records.names;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import minesweeper.engine.text.Texts;
import minesweeper.store.games.ImportedPlayer;
import minesweeper.ui.records.RecordWords;
import minesweeper.ui.services.widgets.FittingDialog;
import minesweeper.ui.services.widgets.TextColumns;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.CheckboxTableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** The names in the imported games, for the player to tick their own. */
final class OwnNamesDialog extends FittingDialog {
    private static final Texts TEXTS = Texts.of(OwnNamesDialog.class);

    private final List<ImportedPlayer> players;
    private final Map<String, Boolean> answers = new HashMap<>();

    OwnNamesDialog(Shell parent, List<ImportedPlayer> players) {
        super(parent);
        this.players = players;
    }

    /** Returns each name whose tick was changed, and whether it is now ticked. */
    Map<String, Boolean> answers() {
        return answers;
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        getShell().setText(TEXTS.get("mineTitle"));
        Composite area = (Composite) super.createDialogArea(parent);
        int width = convertWidthInCharsToPixels(60);
        Label question = new Label(area, SWT.WRAP);
        question.setText(TEXTS.get("mineQuestion"));
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(width, SWT.DEFAULT)
                .applyTo(question);
        Composite frame = new Composite(area, SWT.NONE);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(width, convertHeightInCharsToPixels(9))
                .applyTo(frame);
        CheckboxTableViewer viewer = CheckboxTableViewer.newCheckList(frame, SWT.BORDER | SWT.FULL_SELECTION);
        TextColumns<ImportedPlayer> columns = new TextColumns<>(viewer, ImportedPlayer.class);
        columns.add(TEXTS.get("player"), SWT.LEFT, 3, player -> RecordWords.name(player.name()));
        columns.add(TEXTS.get("games"), SWT.RIGHT, 1, player -> RecordWords.count(player.games()));
        viewer.setContentProvider(ArrayContentProvider.getInstance());
        viewer.setInput(players);
        viewer.setCheckedElements(
                players.stream().filter(player -> player.mine() > 0).toArray());
        viewer.setGrayedElements(players.stream()
                .filter(player -> player.mine() > 0 && !player.isMine())
                .toArray());
        viewer.addCheckStateListener(event -> {
            viewer.setGrayed(event.getElement(), false);
            answers.put(((ImportedPlayer) event.getElement()).name(), event.getChecked());
        });
        return area;
    }
}
