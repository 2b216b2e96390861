package minesweeper.ui.daily;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import minesweeper.dealing.daily.DailyBoard;
import minesweeper.engine.text.Texts;
import minesweeper.session.Challenge;
import minesweeper.session.DailyEntry;
import minesweeper.session.daily.DailyResult;
import minesweeper.store.database.GameStore;
import minesweeper.store.progress.DailyCalendar;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.widgets.Clipboards;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;

/** What the player does with daily boards. */
final class Dailies {
    private static final Texts TEXTS = Texts.of(Dailies.class);

    private Dailies() {}

    static Optional<Challenge.Daily> dailyOf(BoardTab tab) {
        return tab.session().flatMap(session -> session.origin().challenge(Challenge.Daily.class));
    }

    static DailyEntry entryOf(BoardTab tab) {
        return tab.session().orElseThrow().dailyEntry();
    }

    /** Turns to a tab in which a day's board is still being played, if possible one that counts, or else opens one. */
    static void play(IWorkbenchPage page, LocalDate day) {
        Optional<BoardTab> open = Boards.all(page).stream()
                .filter(tab ->
                        dailyOf(tab).filter(daily -> daily.day().equals(day)).isPresent())
                .filter(tab -> !tab.activity().game().status().isOver())
                .filter(tab -> entryOf(tab) != DailyEntry.EARLY || day.isAfter(LocalDate.now()))
                .min(Comparator.comparing(Dailies::entryOf));
        open.ifPresentOrElse(
                tab -> page.activate(tab.editor()),
                () -> Services.of(page)
                        .jobs()
                        .run(
                                shellOf(page),
                                () -> DailyBoard.of(day),
                                board -> Boards.open(
                                        page,
                                        GameFactory.of(page)
                                                .daily(day, board.grade(), board.minefield(), board.firstCell()))));
    }

    static void showCalendar(IWorkbenchPage page) {
        withCalendar(
                page,
                calendar -> new CalendarDialog(shellOf(page), calendar, LocalDate.now())
                        .ask()
                        .ifPresent(day -> play(page, day)));
    }

    /** Copies the result of the active tab's day, or else of today. */
    static void copyResult(IWorkbenchPage page) {
        LocalDate day = Boards.active(page)
                .flatMap(Dailies::dailyOf)
                .map(Challenge.Daily::day)
                .orElseGet(LocalDate::now);
        withCalendar(page, calendar -> {
            Optional<String> result = DailyResult.toShare(calendar, day, DailyBoard.levelOf(day));
            if (result.isEmpty() || Clipboards.put(shellOf(page), result.get())) {
                Boards.active(page)
                        .ifPresent(tab ->
                                tab.say(result.isPresent() ? TEXTS.get("dailyCopied") : TEXTS.get("dailyNoResult")));
            }
        });
    }

    private static void withCalendar(IWorkbenchPage page, Consumer<DailyCalendar> action) {
        Services.of(page).storage().query(shellOf(page)).run(GameStore::calendar, action);
    }

    private static Shell shellOf(IWorkbenchPage page) {
        return page.getWorkbenchWindow().getShell();
    }
}
