package minesweeper.ui.board.workbench;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import minesweeper.engine.play.Replay;
import minesweeper.ui.board.editor.BoardEditor;
import minesweeper.ui.board.editor.BoardInput;
import minesweeper.ui.board.editor.BoardTab;
import minesweeper.ui.board.editor.Content;
import minesweeper.ui.board.settings.NamedLevels;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.statushandlers.StatusManager;

/** Opens and finds board tabs. For the UI thread. */
public final class Boards {
    private Boards() {}

    /**
     * Carries out a launch, the first or a later one.
     *
     * @param request the command line's {@code key=value} entries
     */
    public static void launch(IWorkbenchPage page, List<String> request) {
        if (PageKeeper.start(page)) {
            restoreMissingTabs(page);
        }
        LaunchRequest wanted = new LaunchRequest(request);
        wanted.newGame().ifPresent(content -> open(page, content));
        if (!wanted.files().isEmpty()) {
            BoardFiles.open(page, wanted.files(), () -> ensureBoard(page));
        } else {
            ensureBoard(page);
        }
    }

    public static void openFiles(IWorkbenchPage page, List<Path> files) {
        BoardFiles.open(page, files, () -> {});
    }

    /** Opens a new tab and gives it the focus. */
    public static Optional<BoardTab> open(IWorkbenchPage page, Content content) {
        return open(page, new BoardInput(BoardInput.newId(), content));
    }

    /** Opens a tab that plays a game back. */
    public static Optional<BoardTab> watch(IWorkbenchPage page, Replay replay) {
        return open(page, Content.replay(replay, ""));
    }

    /** Opens a tab to play a game's board again, as practice. */
    public static Optional<BoardTab> retry(IWorkbenchPage page, Replay replay) {
        return open(
                page,
                Content.board(
                        replay.recording().minefield(),
                        replay.recording().play().startCell()));
    }

    /** Brings back the tab that was last closed with a game under way, and tells whether there was one. */
    public static boolean reopenClosed(IWorkbenchPage page) {
        String id = BoardInput.newId();
        return SavedTabs.reopen(id) && open(page, new BoardInput(id, null)).isPresent();
    }

    /** Returns the board of the active editor, which stays active while a view has the focus. */
    public static Optional<BoardTab> active(IWorkbenchPage page) {
        return tabOf(page.getActiveEditor());
    }

    /** Returns the boards of every tab. */
    public static List<BoardTab> all(IWorkbenchPage page) {
        return Arrays.stream(page.getEditorReferences())
                .flatMap(reference -> tabOf(reference.getEditor(true)).stream())
                .toList();
    }

    /** Tells a listener which board is active, now and after every change, until the returned action is run. */
    public static Runnable follow(IWorkbenchPage page, Consumer<Optional<BoardTab>> listener) {
        return new ActiveBoardTracker(page, listener)::stop;
    }

    static Optional<BoardTab> tabOf(@Nullable IWorkbenchPart part) {
        return part instanceof BoardEditor editor ? editor.tab() : Optional.empty();
    }

    /** Opens a board if there is no tab, and hands the focus to the active one. */
    static void ensureBoard(IWorkbenchPage page) {
        if (page.getEditorReferences().length == 0) {
            open(page, Content.newGame(NamedLevels.last()));
        } else if (page.getActiveEditor() != null) {
            page.activate(page.getActiveEditor());
        }
    }

    /** Opens the saved tabs that the layout has lost, after a crash or when it was damaged. */
    private static void restoreMissingTabs(IWorkbenchPage page) {
        Set<String> inLayout = Arrays.stream(page.getEditorReferences())
                .flatMap(reference -> inputId(reference).stream())
                .collect(Collectors.toSet());
        for (String id : SavedTabs.openIds()) {
            if (!inLayout.contains(id) && SavedTabs.load(id).isPresent()) {
                open(page, new BoardInput(id, null));
            }
        }
    }

    private static Optional<String> inputId(IEditorReference reference) {
        try {
            return reference.getEditorInput() instanceof BoardInput input ? Optional.of(input.id()) : Optional.empty();
        } catch (PartInitException notOurs) {
            return Optional.empty();
        }
    }

    private static Optional<BoardTab> open(IWorkbenchPage page, BoardInput input) {
        try {
            return tabOf(page.openEditor(input, BoardEditor.ID));
        } catch (PartInitException e) {
            StatusManager.getManager().handle(e.getStatus(), StatusManager.LOG | StatusManager.SHOW);
            return Optional.empty();
        }
    }
}
