package minesweeper.ui.records.names;

import java.util.List;
import java.util.function.Function;
import minesweeper.engine.text.Texts;
import minesweeper.store.games.ImportedPlayer;
import minesweeper.store.names.NameGroup;
import minesweeper.store.names.NameTicks;
import minesweeper.ui.records.RecordWords;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.viewers.CheckboxTreeViewer;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.ICheckStateProvider;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.TreeColumn;

/** The names to tick. A row is a group, which unfolds to its spellings if it has several. */
@NonNullByDefault({})
final class NameTree implements ITreeContentProvider, ICheckStateProvider {
    private static final Texts TEXTS = Texts.of(NameTree.class);

    private final NameTicks ticks;
    private final CheckboxTreeViewer viewer;
    private List<NameGroup> shown = List.of();

    /** It fills its parent. */
    NameTree(Composite parent, NameTicks ticks, Runnable onTick) {
        this.ticks = ticks;
        viewer = new CheckboxTreeViewer(parent, SWT.BORDER | SWT.FULL_SELECTION);
        viewer.getTree().setHeaderVisible(true);
        TreeColumnLayout layout = new TreeColumnLayout();
        parent.setLayout(layout);
        layout.setColumnData(column(TEXTS.get("player"), SWT.LEFT, NameTree::name), new ColumnWeightData(4));
        layout.setColumnData(
                column(TEXTS.get("games"), SWT.RIGHT, group -> RecordWords.count(group.games())),
                new ColumnWeightData(1));
        viewer.setContentProvider(this);
        viewer.setCheckStateProvider(this);
        viewer.addCheckStateListener(event -> {
            // A click on a group that is partly ticked ticks the rest.
            ticks.tick(group(event.getElement()).spellings(), isGrayed(event.getElement()) || event.getChecked());
            viewer.refresh();
            onTick.run();
        });
        filter("");
    }

    private TreeColumn column(String title, int alignment, Function<NameGroup, String> text) {
        TreeViewerColumn column = new TreeViewerColumn(viewer, alignment);
        column.getColumn().setText(title);
        column.setLabelProvider(ColumnLabelProvider.createTextProvider(row -> text.apply(group(row))));
        return column.getColumn();
    }

    private static String name(NameGroup group) {
        String name = RecordWords.name(group.name());
        return group.spellings().size() == 1
                ? name
                : TEXTS.get("mineSpellings", name, group.spellings().size());
    }

    private static NameGroup group(Object row) {
        return (NameGroup) row;
    }

    void filter(String text) {
        shown = ticks.groups().stream()
                .flatMap(group -> group.containing(text).stream())
                .toList();
        viewer.setInput(shown);
        if (!text.isBlank()) {
            viewer.expandAll();
        }
    }

    List<ImportedPlayer> shownNames() {
        return shown.stream().flatMap(group -> group.spellings().stream()).toList();
    }

    @Override
    public Object[] getElements(Object input) {
        return shown.toArray();
    }

    @Override
    public Object[] getChildren(Object row) {
        return group(row).spellings().stream()
                .filter(any -> hasChildren(row))
                .map(one -> new NameGroup(List.of(one)))
                .toArray();
    }

    @Override
    public Object getParent(Object row) {
        return null;
    }

    @Override
    public boolean hasChildren(Object row) {
        return group(row).spellings().size() > 1;
    }

    @Override
    public boolean isChecked(Object row) {
        return ticks.ownGames(group(row).spellings()) > 0;
    }

    @Override
    public boolean isGrayed(Object row) {
        return isChecked(row)
                && ticks.ownGames(group(row).spellings()) < group(row).games();
    }
}
