package minesweeper.ui.analysis.daily;

import java.time.LocalDate;
import java.util.Optional;
import minesweeper.engine.play.Replay;
import minesweeper.session.Challenge;
import minesweeper.session.daily.DailyResult;
import minesweeper.store.DailyAttempt;
import minesweeper.store.DailyCalendar;
import minesweeper.store.GameStore;
import minesweeper.ui.analysis.Messages;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.board.tab.TabFeature;
import minesweeper.ui.services.jobs.Trace;
import minesweeper.ui.services.storage.Storage;
import org.eclipse.osgi.util.NLS;

/** Says under a daily board whether this attempt counts, and afterwards what it has made of the streak. */
public final class DailyReport implements TabFeature {
    @Override
    public void attach(BoardTab tab) {
        tab.addListener(new BoardTab.Listener() {
            @Override
            public void gameReplaced() {
                report(tab);
            }
        });
        tab.services().storage().listen(tab.panel(), new Storage.Listener() {
            @Override
            public void gameStored(long id, Replay game) {
                if (tab.activity().game().status().isOver()) {
                    report(tab);
                }
            }
        });
        report(tab);
    }

    private static void report(BoardTab tab) {
        Dailies.dailyOf(tab)
                .ifPresent(daily -> tab.services().storage().query(tab.panel()).run(GameStore::calendar, calendar -> {
                    if (Dailies.dailyOf(tab).filter(daily::equals).isPresent()) {
                        String note = note(daily, calendar);
                        tab.panel().caption().setNote(note);
                        Trace.line("daily " + note);
                    }
                }));
    }

    private static String note(Challenge.Daily daily, DailyCalendar calendar) {
        Optional<DailyAttempt> first = calendar.on(daily.day());
        if (first.isPresent() && first.get().attempt() != daily.attempt()) {
            return Messages.dailyNotFirst;
        }
        if (first.filter(attempt -> attempt.status().isOver()).isEmpty()) {
            return Messages.dailyFirstCounts;
        }
        String streak = DailyResult.streak(calendar.streak(LocalDate.now()));
        return first.get().extendsStreak() ? NLS.bind(Messages.dailyWon, streak) : Messages.dailyEntered;
    }
}
