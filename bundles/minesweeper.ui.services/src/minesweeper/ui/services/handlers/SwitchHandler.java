package minesweeper.ui.services.handlers;

import java.util.Map;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.menus.UIElement;

/** Flips the preference that plugin.xml names after this class and a colon, and keeps its tick marks right. */
@NonNullByDefault({})
public final class SwitchHandler extends AbstractHandler implements IExecutableExtension, IElementUpdater {
    private final Settings settings = Services.ofWorkbench().settings();
    private String key = "";
    private String commandId = "";

    private final IPropertyChangeListener refresh = event -> {
        if (event.getProperty().equals(key)) {
            UiThread.later(() ->
                    PlatformUI.getWorkbench().getService(ICommandService.class).refreshElements(commandId, null));
        }
    };

    @Override
    public void setInitializationData(IConfigurationElement element, String property, Object name) {
        key = (String) name;
        commandId = element.getAttribute("id");
        settings.store().addPropertyChangeListener(refresh);
    }

    @Override
    public Object execute(ExecutionEvent event) {
        settings.store().setValue(key, !settings.isOn(key));
        return null;
    }

    @Override
    @SuppressWarnings("rawtypes")
    public void updateElement(UIElement element, Map parameters) {
        element.setChecked(settings.isOn(key));
    }

    @Override
    public void dispose() {
        settings.store().removePropertyChangeListener(refresh);
    }
}
