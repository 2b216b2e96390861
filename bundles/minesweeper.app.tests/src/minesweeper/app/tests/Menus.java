package minesweeper.app.tests;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;

/** The menu bar as a player finds it on opening each menu. */
final class Menus {
    private Menus() {}

    /** Returns every entry at any depth, by its label without mnemonic and key. */
    static Map<String, MenuItem> entries() {
        Map<String, MenuItem> entries = new LinkedHashMap<>();
        collect(Workbench.window().getShell().getMenuBar(), entries::put);
        return entries;
    }

    /** Returns the labels in order, with the menus' own titles and without the lines between groups. */
    static List<String> labels() {
        List<String> labels = new ArrayList<>();
        collect(Workbench.window().getShell().getMenuBar(), (label, item) -> labels.add(label));
        labels.removeIf(String::isEmpty);
        return labels;
    }

    private static void collect(Menu menu, BiConsumer<String, MenuItem> entries) {
        for (MenuItem item : menu.getItems()) {
            entries.accept(item.getText().split("\t")[0].replaceAll("&(.)", "$1"), item);
            if (item.getMenu() != null) {
                item.getMenu().notifyListeners(SWT.Show, new Event());
                collect(item.getMenu(), entries);
                item.getMenu().notifyListeners(SWT.Hide, new Event());
            }
        }
    }
}
