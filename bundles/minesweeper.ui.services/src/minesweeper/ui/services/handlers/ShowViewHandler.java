package minesweeper.ui.services.handlers;

import java.util.Set;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.WorkbenchException;
import org.eclipse.ui.handlers.HandlerUtil;

/** Shows the view whose id follows the class's name in plugin.xml. All but those of the side belong to the study tools. */
public final class ShowViewHandler extends AbstractHandler implements IExecutableExtension {
    private static final String STUDY_PERSPECTIVE = "minesweeper.perspective.study";
    private static final Set<String> SIDE = Set.of(
            "minesweeper.view.heroes",
            "minesweeper.view.calendar",
            "minesweeper.view.journey",
            "minesweeper.view.today");

    private String viewId = "";

    @Override
    @NonNullByDefault({})
    public void setInitializationData(IConfigurationElement element, String attribute, Object data) {
        viewId = data.toString();
    }

    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindowChecked(event);
        try {
            if (!SIDE.contains(viewId)) {
                window.getWorkbench().showPerspective(STUDY_PERSPECTIVE, window);
            }
            window.getActivePage().showView(viewId);
        } catch (WorkbenchException e) {
            throw new ExecutionException("Cannot show " + viewId, e);
        }
        return null;
    }
}
