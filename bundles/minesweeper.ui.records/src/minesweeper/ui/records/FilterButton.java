package minesweeper.ui.records;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import minesweeper.store.games.Filter;
import minesweeper.ui.records.Choice.Option;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;

/** One filter as a button with a menu. Unlike a drop-down list, it is only as wide as what is chosen. */
public final class FilterButton {
    private final Button button;
    private final Menu menu;
    private final Font bold;
    private final String name;
    private final Option<UnaryOperator<Filter>> any;
    private Consumer<Option<UnaryOperator<Filter>>> onChoice;
    private Option<UnaryOperator<Filter>> chosen;
    private List<Option<UnaryOperator<Filter>>> options = List.of();

    /** It shows its name while the option that lets any game pass is chosen. */
    FilterButton(Composite parent, String name, String anyLabel, Consumer<Option<UnaryOperator<Filter>>> onChoice) {
        this.name = name;
        this.onChoice = onChoice;
        any = new Option<>(anyLabel, filter -> filter);
        chosen = any;
        button = new Button(parent, SWT.PUSH);
        menu = new Menu(button);
        bold = JFaceResources.managerFor(button)
                .create(FontDescriptor.createFrom(button.getFont()).withStyle(SWT.BOLD));
        button.addListener(SWT.Selection, event -> openMenu());
        button.addListener(SWT.Dispose, event -> menu.dispose());
        showChosen();
    }

    FilterButton offer(List<Option<UnaryOperator<Filter>>> newOptions) {
        options = newOptions;
        return this;
    }

    /** Chooses what the player chose last time. For options that are always the same. */
    public void remember(Settings settings, String preference) {
        int number = settings.store().getInt(preference);
        chosen = number > 0 && number <= options.size() ? options.get(number - 1) : any;
        showChosen();
        onChoice = onChoice.andThen(option -> settings.store().setValue(preference, options.indexOf(option) + 1));
    }

    Filter apply(Filter filter) {
        return chosen.value().apply(filter);
    }

    private void openMenu() {
        Stream.of(menu.getItems()).forEach(MenuItem::dispose);
        addItem(any);
        options.forEach(this::addItem);
        menu.setLocation(button.toDisplay(0, button.getSize().y));
        menu.setVisible(true);
    }

    private void addItem(Option<UnaryOperator<Filter>> option) {
        MenuItem item = new MenuItem(menu, SWT.RADIO);
        item.setText(LegacyActionTools.escapeMnemonics(option.label()));
        item.setSelection(option.label().equals(chosen.label()));
        item.addListener(SWT.Selection, event -> {
            if (item.getSelection()) {
                chosen = option;
                showChosen();
                onChoice.accept(option);
            }
        });
    }

    private void showChosen() {
        button.setText(LegacyActionTools.escapeMnemonics(chosen == any ? name : chosen.label()) + " ▾");
        button.setFont(chosen == any ? null : bold);
        button.requestLayout();
    }
}
