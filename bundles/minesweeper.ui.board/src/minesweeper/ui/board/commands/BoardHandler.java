package minesweeper.ui.board.commands;

import java.util.Optional;
import minesweeper.ui.board.editor.BoardEditor;
import minesweeper.ui.board.tab.BoardTab;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.ISources;
import org.eclipse.ui.handlers.HandlerUtil;

/** Runs the {@link BoardCommand} that plugin.xml names after this class and a colon. */
public final class BoardHandler extends AbstractHandler implements IExecutableExtension {
    private BoardCommand command = BoardCommand.PAUSE;

    @Override
    @NonNullByDefault({})
    public void setInitializationData(IConfigurationElement element, String property, Object name) {
        command = BoardCommand.valueOf((String) name);
    }

    @Override
    public void setEnabled(@Nullable Object context) {
        setBaseEnabled(activeTab(context).filter(command::appliesTo).isPresent());
    }

    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) {
        activeTab(event.getApplicationContext()).filter(command::appliesTo).ifPresent(command::run);
        return null;
    }

    private static Optional<BoardTab> activeTab(@Nullable Object context) {
        return HandlerUtil.getVariable(context, ISources.ACTIVE_EDITOR_NAME) instanceof BoardEditor editor
                ? editor.tab()
                : Optional.empty();
    }
}
