package minesweeper.ui.board.editor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.Replay;
import minesweeper.engine.text.Texts;
import minesweeper.session.SessionState;
import minesweeper.session.tabs.TabContent;
import minesweeper.session.tabs.board.Watching;
import minesweeper.session.tabs.position.Studying;
import minesweeper.ui.board.canvas.BoardCanvas;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.board.race.Races;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.storage.SavedTabs;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.statushandlers.StatusManager;

/** Opens and finds tabs. For the UI thread. */
public final class Boards {
    private static final Texts TEXTS = Texts.of(Boards.class);

    private Boards() {}

    /** Opens a new tab and gives it the focus. Only a game or a replay gives a board tab. */
    public static Optional<BoardTab> open(IWorkbenchPage page, TabContent content) {
        if (content instanceof Studying studying) {
            Services.of(page).savedTabs().shownBoards().show(studying.position(), size -> gamesUnderWay(page, size));
        }
        Optional<BoardTab> from = active(page);
        Optional<BoardTab> opened = open(page, new TabInput(content), content.kind());
        from.ifPresent(tab -> opened.ifPresent(next -> Detours.note(tab, next)));
        return opened;
    }

    /** Tells whether the editor for such content is installed. */
    public static boolean canOpen(TabContent content) {
        return TabKinds.editorFor(content.kind()).isPresent();
    }

    /** Opens a saved tab. One that cannot be read, or whose editor is not installed, stays on disk as it is. */
    public static void openSaved(IWorkbenchPage page, String id) {
        Services.of(page).savedTabs().kindOf(id).ifPresent(kind -> open(page, new TabInput(id), kind));
    }

    /** Opens a tab that plays a game back, once a job has played it through, and then hands the tab to an action. */
    public static void watch(IWorkbenchPage page, Replay replay, Consumer<BoardTab> then) {
        Services.of(page)
                .jobs()
                .run(
                        page.getWorkbenchWindow().getShell(),
                        () -> Watching.of(replay, ""),
                        content -> open(page, content).ifPresent(then));
    }

    public static void watch(IWorkbenchPage page, Replay replay) {
        watch(page, replay, tab -> {});
    }

    public static void race(IWorkbenchPage page, Replay replay) {
        Races.prepare(page, replay, race -> open(page, race));
    }

    /** Opens a tab to play a game's board again, as practice. */
    public static void retry(IWorkbenchPage page, Replay replay) {
        Services services = Services.of(page);
        Minefield mines = replay.recording().minefield();
        services.jobs()
                .run(
                        page.getWorkbenchWindow().getShell(),
                        () -> replay.recording().play().startCell(),
                        start -> open(
                                page,
                                GameFactory.of(page)
                                        .repeated(
                                                mines, start, services.levels().choiceOf(mines.size()))));
    }

    /** Brings back what went last, a closed tab or a game that a new one pushed out, or says that there is nothing. */
    public static void reopenClosed(IWorkbenchPage page) {
        SavedTabs savedTabs = Services.of(page).savedTabs();
        Optional<BoardTab> parking = lastToPark(page);
        if (parking.flatMap(BoardTab::parkedAt)
                .filter(time -> !savedTabs.hasClosedOneSince(time))
                .isPresent()) {
            parking.get().reopenParked();
            return;
        }
        String id = TabInput.newId();
        savedTabs.reopen(id, found -> {
            if (found) {
                openSaved(page, id);
            } else {
                lastToPark(page)
                        .ifPresentOrElse(
                                BoardTab::reopenParked,
                                () -> active(page).ifPresent(tab -> tab.say(TEXTS.get("nothingToReopen"))));
            }
        });
    }

    private static Optional<BoardTab> lastToPark(IWorkbenchPage page) {
        return all(page).stream()
                .filter(tab -> tab.parkedAt().isPresent())
                .max(Comparator.comparing(tab -> tab.parkedAt().orElseThrow()));
    }

    /** Returns the board of the active editor, which stays active while a view has the focus. */
    public static Optional<BoardTab> active(IWorkbenchPage page) {
        return tabOf(page.getActiveEditor());
    }

    /** Returns the shape of the active board, or else of any cells on the screen, such as a lesson's. */
    public static Shape shapeInSight(IWorkbenchPage page) {
        return active(page)
                .map(tab -> tab.panel().cells())
                .or(() -> cellsIn(page.getWorkbenchWindow().getShell()).findFirst())
                .map(cells -> cells.tiles().size().shape())
                .orElse(Shapes.SQUARE);
    }

    private static Stream<BoardCanvas> cellsIn(Control control) {
        if (!control.isVisible() || !(control instanceof Composite parent)) {
            return Stream.empty();
        }
        return parent instanceof BoardCanvas cells
                ? Stream.of(cells)
                : Stream.of(parent.getChildren()).flatMap(Boards::cellsIn);
    }

    /** Returns the boards of every tab. */
    public static List<BoardTab> all(IWorkbenchPage page) {
        return Arrays.stream(page.getEditorReferences())
                .flatMap(reference -> tabOf(reference.getEditor(true)).stream())
                .toList();
    }

    /** Returns the boards that are on top of their stacks. */
    public static List<BoardTab> inSight(IWorkbenchPage page) {
        return Arrays.stream(page.getEditorReferences())
                .flatMap(reference -> tabOf(reference.getEditor(false)).stream())
                .filter(tab -> page.isPartVisible(tab.editor()))
                .toList();
    }

    /** Tells a listener which board is active, now and after every change, until the returned action is run. */
    public static Runnable follow(IWorkbenchPage page, Consumer<Optional<BoardTab>> listener) {
        return new ActiveBoardTracker(page, listener)::stop;
    }

    /** A tab that has not been filled yet, like a closed one, is read from its file. */
    static List<SessionState> gamesUnderWay(IWorkbenchPage page, BoardSize size) {
        List<SessionState> games = new ArrayList<>();
        Set<String> filled = new HashSet<>();
        for (IEditorReference reference : page.getEditorReferences()) {
            tabOf(reference.getEditor(false)).ifPresent(tab -> {
                filled.add(((TabInput) tab.editor().getEditorInput()).id());
                tab.games()
                        .filter(state ->
                                state.isUnderWay() && state.game().size().equals(size))
                        .forEach(games::add);
            });
        }
        games.addAll(Services.of(page).savedTabs().underWay(size, filled));
        return games;
    }

    static Optional<BoardTab> tabOf(@Nullable IWorkbenchPart part) {
        return part instanceof BoardEditor editor ? editor.tab() : Optional.empty();
    }

    private static Optional<BoardTab> open(IWorkbenchPage page, TabInput input, String kind) {
        Optional<String> editor = TabKinds.editorFor(kind);
        try {
            return editor.isPresent() ? tabOf(page.openEditor(input, editor.get())) : Optional.empty();
        } catch (PartInitException e) {
            StatusManager.getManager().handle(e.getStatus(), StatusManager.LOG | StatusManager.SHOW);
            return Optional.empty();
        }
    }
}
