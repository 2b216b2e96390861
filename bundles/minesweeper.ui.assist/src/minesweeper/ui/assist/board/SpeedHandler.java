package minesweeper.ui.assist.board;

import minesweeper.ui.services.Services;
import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IWorkbenchWindow;

/** Chooses the speed of autoplay that plugin.xml names after this class and a colon. */
public final class SpeedHandler extends WindowHandler implements IExecutableExtension {
    private AutoplaySpeed speed = AutoplaySpeed.NORMAL;

    @Override
    @NonNullByDefault({})
    public void setInitializationData(IConfigurationElement element, String property, Object name) {
        speed = AutoplaySpeed.valueOf((String) name);
    }

    @Override
    protected void execute(IWorkbenchWindow window) {
        speed.choose(Services.of(window).settings());
    }
}
