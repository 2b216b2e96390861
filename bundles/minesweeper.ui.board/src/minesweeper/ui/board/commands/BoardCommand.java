package minesweeper.ui.board.commands;

import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Predicate;
import minesweeper.engine.Minefield;
import minesweeper.session.GameSession;
import minesweeper.session.tabs.board.Playing;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.counters.LiveCounters;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.overlays.MousePath;
import minesweeper.ui.board.share.Copying;
import minesweeper.ui.board.share.Saving;
import minesweeper.ui.board.share.Sharing;
import minesweeper.ui.board.tab.Activity;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.board.tab.Watch;

/** The commands that act on the active board: when each applies, and what it does. */
enum BoardCommand {
    PAUSE(tab -> tab.activity().togglePause()),
    UNDO(BoardCommand::isGame, BoardTab::undo),
    RETRY(BoardCommand::hasMines, BoardCommand::retry),
    CANCEL(BoardCommand::canCancel, BoardCommand::cancel),

    OPEN_CELL(BoardCommand::openCell),
    MARK_CELL(
            BoardCommand::isGame,
            tab -> tab.session().ifPresent(session -> tab.cursor().act(session::mark))),
    CURSOR_LEFT(tab -> moveSideways(tab, -1)),
    CURSOR_RIGHT(tab -> moveSideways(tab, 1)),
    CURSOR_UP(tab -> tab.cursor().moveBy(0, -1)),
    CURSOR_DOWN(tab -> tab.cursor().moveBy(0, 1)),
    CURSOR_NEXT(BoardCommand::showsGameToPlay, BoardTab::jumpCursor),
    PAGE_LEFT(tab -> turnPage(tab, -1, 0)),
    PAGE_RIGHT(tab -> turnPage(tab, 1, 0)),
    PAGE_UP(tab -> turnPage(tab, 0, -1)),
    PAGE_DOWN(tab -> turnPage(tab, 0, 1)),

    ZOOM_IN(tab -> tab.panel().zoomBy(1)),
    ZOOM_OUT(tab -> tab.panel().zoomBy(-1)),
    ZOOM_TO_FIT(tab -> tab.panel().setZoom(BoardPanel.FIT)),
    CHOOSE_COUNTERS(LiveCounters::choose),
    SIDE_BY_SIDE(SideBySide::toggle),
    MOUSE_PATH(tab -> tab.overlays().toggle(MousePath.ID)),

    COPY_BOARD(BoardCommand::hasMines, Copying::copyBoard),
    COPY_CODE(BoardCommand::hasMines, Copying::copyCode),
    COPY_POSITION(Copying::copyPosition),
    SHARE(Sharing::share),
    SAVE(
            BoardCommand::hasMines,
            tab -> Saving.save(tab, tab.activity().game().status().isOver() ? "rawvf" : "txt")),
    SAVE_GAME(BoardCommand::hasMines, tab -> Saving.save(tab, "rawvf")),

    WATCH(
            BoardCommand::isFinishedGame,
            tab -> tab.activity().replay().ifPresent(game -> Boards.watch(tab.page(), game))),
    RACE(
            tab -> isReplay(tab) || isFinishedGame(tab),
            tab -> tab.activity().replay().ifPresent(game -> Boards.race(tab.page(), game))),
    STEP_BACK(BoardCommand::isReplay, inReplay(watch -> watch.step(-1))),
    STEP_FORWARD(BoardCommand::isReplay, inReplay(watch -> watch.step(1))),
    SLOWER(BoardCommand::isReplay, inReplay(watch -> watch.changeSpeed(-1))),
    FASTER(BoardCommand::isReplay, inReplay(watch -> watch.changeSpeed(1))),
    PLAY_FROM_HERE(BoardCommand::isReplay, inReplay(Watch::playFromHere));

    private final Predicate<BoardTab> applies;
    private final Consumer<BoardTab> action;

    BoardCommand(Consumer<BoardTab> action) {
        this(tab -> true, action);
    }

    BoardCommand(Predicate<BoardTab> applies, Consumer<BoardTab> action) {
        this.applies = applies;
        this.action = action;
    }

    boolean appliesTo(BoardTab tab) {
        return applies.test(tab);
    }

    void run(BoardTab tab) {
        tab.keyPressed(() -> action.accept(tab));
    }

    private static boolean isGame(BoardTab tab) {
        return tab.play().isPresent();
    }

    /** In a pause, the cursor's jumps would trace the position that is hidden. */
    private static boolean showsGameToPlay(BoardTab tab) {
        return isGame(tab) && !isFinishedGame(tab) && !tab.isCovered();
    }

    private static boolean isFinishedGame(BoardTab tab) {
        return isGame(tab) && tab.activity().game().status().isOver();
    }

    private static boolean isReplay(BoardTab tab) {
        return tab.watch().isPresent();
    }

    private static boolean hasMines(BoardTab tab) {
        return tab.activity().game().minefield() != null;
    }

    private static boolean canCancel(BoardTab tab) {
        return tab.services().notices().isShowing()
                || tab.session().filter(GameSession::isDealing).isPresent();
    }

    private static void cancel(BoardTab tab) {
        tab.session()
                .filter(GameSession::isDealing)
                .ifPresentOrElse(GameSession::cancelDealing, tab.services().notices()::dismiss);
    }

    private static Consumer<BoardTab> inReplay(Consumer<Watch> action) {
        return tab -> tab.watch().ifPresent(action);
    }

    private static void retry(BoardTab tab) {
        Activity activity = tab.activity();
        Minefield mines = activity.game().recording().minefield();
        OptionalLong beatMs =
                tab.session().map(session -> session.origin().beatMs()).orElse(OptionalLong.empty());
        Playing again = tab.session()
                .flatMap(session -> session.origin().challenge())
                .map(challenge -> tab.factory()
                        .challenge(
                                mines,
                                activity.safeStartCell(),
                                challenge.again(ThreadLocalRandom.current().nextLong()),
                                activity.choice()))
                .orElseGet(() -> tab.factory().repeated(mines, activity.safeStartCell(), activity.choice()))
                .toBeat(beatMs);
        if (isGame(tab)) {
            tab.show(again);
        } else {
            Boards.open(tab.page(), again);
        }
    }

    /** Where there is no cell to open, in a pause or a replay, the key starts or stops time. */
    private static void openCell(BoardTab tab) {
        tab.session()
                .filter(session -> !session.isPaused())
                .ifPresentOrElse(session -> tab.cursor().act(session::open), tab.activity()::togglePause);
    }

    private static void moveSideways(BoardTab tab, int direction) {
        tab.watch()
                .ifPresentOrElse(
                        watch -> watch.step(direction), () -> tab.cursor().moveBy(direction, 0));
    }

    private static void turnPage(BoardTab tab, int across, int down) {
        int columns = across * Math.max(1, tab.panel().cells().viewport().columns() - 1);
        int rows = down * Math.max(1, tab.panel().cells().viewport().rows() - 1);
        tab.panel().cells().scrollBy(columns, rows);
        tab.cursor().moveBy(columns, rows);
    }
}
