package minesweeper.ui.heroes.commands;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import minesweeper.store.ImportedPlayer;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.Wording;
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
    private final List<ImportedPlayer> players;
    private final Map<String, Boolean> answers = new HashMap<>();

    OwnNamesDialog(Shell parent, List<ImportedPlayer> players) {
        super(parent);
        this.players = players;
    }

    /** Returns whether a name is the player's, for those whose tick they changed. */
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
        getShell().setText(Messages.mineTitle);
        Composite area = (Composite) super.createDialogArea(parent);
        int width = convertWidthInCharsToPixels(60);
        Label question = new Label(area, SWT.WRAP);
        question.setText(Messages.mineQuestion);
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
        columns.add(Messages.player, SWT.LEFT, 3, player -> Wording.name(player.name()));
        columns.add(Messages.games, SWT.RIGHT, 1, player -> Wording.count(player.games()));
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
