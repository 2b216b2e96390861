package minesweeper.ui.daily;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import minesweeper.dealing.daily.DailyBoard;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.text.Texts;
import minesweeper.session.Challenge;
import minesweeper.session.daily.DailyResult;
import minesweeper.store.database.GameStore;
import minesweeper.store.progress.DailyAttempt;
import minesweeper.store.progress.DailyCalendar;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.editor.DailyTabs;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Settings;
import minesweeper.ui.services.widgets.Clipboards;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;

/** What the player does with daily boards. */
public final class Dailies {
    private static final Texts TEXTS = Texts.of(Dailies.class);

    private Dailies() {}

    /** Returns the board that a key opens: the small one for those who are learning. */
    public static DailySize usualSize(IWorkbenchPage page) {
        return Services.of(page).settings().hasChosen(Settings.WAY_TEACH) ? DailySize.SMALL : DailySize.BIG;
    }

    /** Copies the result of the active tab's daily board, or else today's results. */
    static void copyResult(IWorkbenchPage page) {
        Optional<Challenge.Daily> daily = Boards.active(page).flatMap(DailyTabs::dailyOf);
        Services.of(page).storage().query(shellOf(page)).run(GameStore::calendar, calendar -> {
            List<DailyAttempt> results = daily.map(board ->
                            calendar.result(board.day(), board.size()).stream().toList())
                    .orElseGet(() -> calendar.results(LocalDate.now()));
            if (results.isEmpty() || copy(shellOf(page), calendar, results)) {
                Boards.active(page)
                        .ifPresent(tab ->
                                tab.say(results.isEmpty() ? TEXTS.get("dailyNoResult") : TEXTS.get("dailyCopied")));
            }
        });
    }

    /** Tells whether the clipboard took the results. */
    public static boolean copy(Shell shell, DailyCalendar calendar, List<DailyAttempt> results) {
        return Clipboards.put(shell, DailyResult.toShare(calendar, results, DailyBoard::levelOf));
    }

    private static Shell shellOf(IWorkbenchPage page) {
        return page.getWorkbenchWindow().getShell();
    }
}
