package minesweeper.ui.records;

import java.util.List;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** A drop-down list of values, which always has one selected. */
public final class Choice<T> {
    public record Option<T>(String label, T value) {}

    private final Combo combo;
    private final String name;
    private List<Option<T>> options = List.of();

    /** The action runs when the player chooses, and not when the program does. */
    public Choice(Composite parent, String name, List<Option<T>> options, Runnable onChoice) {
        combo = new Combo(parent, SWT.READ_ONLY);
        this.name = name;
        combo.setVisibleItemCount(20);
        combo.addListener(SWT.Selection, event -> {
            nameTheChoice();
            onChoice.run();
        });
        show(options, options.get(0).value());
    }

    /** Offers other options and selects one of them, or the first if it is not among them. */
    public void show(List<Option<T>> newOptions, T selected) {
        if (!newOptions.equals(options)) {
            options = newOptions;
            combo.setItems(options.stream().map(Option::label).toArray(String[]::new));
        }
        combo.select(Math.max(0, options.stream().map(Option::value).toList().indexOf(selected)));
        nameTheChoice();
    }

    /** In a narrow view the list cuts off a long label. */
    private void nameTheChoice() {
        combo.setToolTipText(name + "\n" + LegacyActionTools.escapeMnemonics(combo.getText()));
    }

    /** Selects what the player chose last time. For options that are always the same. */
    public void remember(Settings settings, String preference) {
        combo.select(Math.floorMod(settings.store().getInt(preference), options.size()));
        nameTheChoice();
        combo.addListener(SWT.Selection, event -> settings.store().setValue(preference, combo.getSelectionIndex()));
    }

    public T value() {
        return options.get(Math.max(0, combo.getSelectionIndex())).value();
    }

    public Combo control() {
        return combo;
    }
}
