package minesweeper.app.commands;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import minesweeper.ui.services.handlers.WindowHandler;
import minesweeper.ui.services.widgets.FittingPreferences;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.preference.IPreferenceNode;
import org.eclipse.jface.preference.PreferenceManager;
import org.eclipse.ui.IWorkbenchWindow;

/** Shows the preference pages in JFace's plain dialog, which lacks the IDE's filter, history, import and export. */
public final class PreferencesHandler extends WindowHandler {
    private static final List<String> FIRST_BUNDLES = List.of("minesweeper.ui.preferences", "minesweeper.app");

    @Override
    protected void execute(IWorkbenchWindow window) {
        PreferenceManager all = window.getWorkbench().getPreferenceManager();
        var ordered = new PreferenceManager();
        for (IConfigurationElement page : declarations()) {
            IPreferenceNode node = all.find(page.getAttribute("id"));
            if (node != null) {
                ordered.addToRoot(node);
            }
        }
        var dialog = new FittingPreferences(window.getShell(), ordered);
        dialog.open();
    }

    /** The game's pages as they are declared, then those of other plug-ins. */
    private static List<IConfigurationElement> declarations() {
        List<IConfigurationElement> pages = new ArrayList<>(
                List.of(Platform.getExtensionRegistry().getConfigurationElementsFor("org.eclipse.ui.preferencePages")));
        pages.sort(Comparator.comparingInt(page -> {
            int rank = FIRST_BUNDLES.indexOf(page.getContributor().getName());
            return rank < 0 ? FIRST_BUNDLES.size() : rank;
        }));
        return pages;
    }
}
