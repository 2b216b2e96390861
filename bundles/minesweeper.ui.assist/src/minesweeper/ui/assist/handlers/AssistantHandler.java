package minesweeper.ui.assist.handlers;

import java.util.Map;
import java.util.Optional;
import minesweeper.ui.assist.board.Assistant;
import minesweeper.ui.assist.board.AssistantFeature;
import minesweeper.ui.assist.board.Autoplayer;
import minesweeper.ui.assist.board.Autoplayer.Reach;
import minesweeper.ui.assist.position.PositionEditor;
import minesweeper.ui.board.editor.BoardEditor;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.ISources;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.menus.UIElement;
import org.eclipse.ui.services.IEvaluationService;

/** Asks the active tab for the help that plugin.xml names after this class and a colon. */
public final class AssistantHandler extends AbstractHandler implements IExecutableExtension, IElementUpdater {
    private enum Help {
        HINT,
        HINT_BACK,
        ODDS,
        ONE_MOVE,
        CERTAIN_MOVES,
        PLAY_ON
    }

    private Help help = Help.HINT;

    @Override
    @NonNullByDefault({})
    public void setInitializationData(IConfigurationElement element, String property, Object name) {
        help = Help.valueOf((String) name);
    }

    @Override
    public void setEnabled(@Nullable Object context) {
        boolean movesNothing = help == Help.HINT || help == Help.HINT_BACK || help == Help.ODDS;
        setBaseEnabled(assistant(context)
                .filter(assistant -> movesNothing || assistant.autoplayer().isPresent())
                .isPresent());
    }

    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) {
        boolean maySlip = help != Help.HINT_BACK && isLetter(event.getTrigger());
        assistant(event.getApplicationContext())
                .filter(assistant ->
                        !(maySlip && assistant.holdsBack(event.getCommand().getId())))
                .ifPresent(assistant -> {
                    switch (help) {
                        case HINT -> assistant.hint();
                        case HINT_BACK -> assistant.hintBack();
                        case ODDS -> assistant.toggleOdds();
                        default ->
                            assistant.autoplayer().ifPresent(player -> player.toggle(Reach.valueOf(help.name())));
                    }
                });
        Assistant.refreshTicks();
        return null;
    }

    @Override
    @NonNullByDefault({})
    @SuppressWarnings("rawtypes")
    public void updateElement(UIElement element, Map parameters) {
        Optional<Assistant> assistant = assistant(
                element.getServiceLocator().getService(IEvaluationService.class).getCurrentState());
        if (help == Help.ODDS) {
            element.setChecked(assistant.filter(Assistant::showsOdds).isPresent());
        } else if (help == Help.PLAY_ON) {
            element.setChecked(assistant
                    .flatMap(Assistant::autoplayer)
                    .filter(Autoplayer::isPlayingOn)
                    .isPresent());
        }
    }

    /** A menu entry, or a key with Ctrl or Alt, is not hit by accident. */
    private static boolean isLetter(@Nullable Object trigger) {
        return trigger instanceof Event key
                && key.type == SWT.KeyDown
                && (key.stateMask & SWT.MODIFIER_MASK & ~SWT.SHIFT) == 0;
    }

    private static Optional<Assistant> assistant(@Nullable Object context) {
        Object editor = HandlerUtil.getVariable(context, ISources.ACTIVE_EDITOR_NAME);
        if (editor instanceof BoardEditor board) {
            return board.tab().flatMap(AssistantFeature::assistantOf);
        }
        return editor instanceof PositionEditor position ? position.assistant() : Optional.empty();
    }
}
