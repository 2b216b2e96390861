package minesweeper.ui.board.editor;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalLong;
import minesweeper.dealing.daily.DailyBoard;
import minesweeper.dealing.daily.KnownDaily;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;
import minesweeper.session.Challenge;
import minesweeper.session.DailyEntry;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.Services;
import org.eclipse.ui.IWorkbenchPage;

/** Opens daily boards, so that a second tab does not take the place of a try that is under way. */
public final class DailyTabs {
    private static final Texts TEXTS = Texts.of(DailyTabs.class);

    private DailyTabs() {}

    /** Turns to a tab in which a day's board is still being played, if possible one that counts, or else opens one. */
    public static void play(IWorkbenchPage page, LocalDate day, DailySize size) {
        unfinished(page, day, size)
                .ifPresentOrElse(
                        tab -> page.activate(tab.editor()),
                        () -> Services.of(page)
                                .jobs()
                                .run(
                                        page.getWorkbenchWindow().getShell(),
                                        () -> KnownDaily.of(day, size),
                                        daily -> play(page, daily, OptionalLong.empty())));
    }

    /** Does the same for a board that is dealt, and that may have come with a time to beat. */
    public static void play(IWorkbenchPage page, KnownDaily daily, OptionalLong beatMs) {
        Optional<BoardTab> open = unfinished(page, daily.day(), daily.size());
        if (open.isEmpty()) {
            DailyBoard board = daily.board();
            Boards.open(
                    page,
                    GameFactory.of(page)
                            .daily(daily.day(), daily.size(), board.grade(), board.minefield(), board.firstCell())
                            .toBeat(beatMs));
            return;
        }
        BoardTab tab = open.get();
        page.activate(tab.editor());
        beatMs.ifPresent(timeMs -> {
            tab.session().orElseThrow().setTimeToBeat(timeMs);
            tab.say(TEXTS.get("beatThis", Numerals.seconds(timeMs)));
        });
    }

    public static Optional<Challenge.Daily> dailyOf(BoardTab tab) {
        return tab.session().flatMap(session -> session.origin().challenge(Challenge.Daily.class));
    }

    private static Optional<BoardTab> unfinished(IWorkbenchPage page, LocalDate day, DailySize size) {
        return Boards.all(page).stream()
                .filter(tab ->
                        dailyOf(tab).filter(daily -> daily.isOf(day, size)).isPresent())
                .filter(tab -> !tab.activity().game().status().isOver())
                .filter(tab -> entryOf(tab) != DailyEntry.EARLY || day.isAfter(LocalDate.now()))
                .min(Comparator.comparing(DailyTabs::entryOf));
    }

    private static DailyEntry entryOf(BoardTab tab) {
        return tab.session().orElseThrow().dailyEntry();
    }
}
