package minesweeper.ui.daily;

import java.time.LocalDate;
import java.util.Optional;
import minesweeper.engine.play.Replay;
import minesweeper.engine.text.Texts;
import minesweeper.session.Challenge;
import minesweeper.session.daily.DailyResult;
import minesweeper.store.database.GameStore;
import minesweeper.store.progress.DailyAttempt;
import minesweeper.store.progress.DailyCalendar;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.board.tab.TabFeature;
import minesweeper.ui.services.jobs.Trace;
import minesweeper.ui.services.storage.Storage;

/** Says under a daily board whether this attempt counts, and afterwards what it has made of the streak. */
public final class DailyReport implements TabFeature {
    private static final Texts TEXTS = Texts.of(DailyReport.class);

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
            return TEXTS.get("dailyNotFirst");
        }
        if (first.filter(attempt -> attempt.status().isOver()).isEmpty()) {
            return TEXTS.get("dailyFirstCounts");
        }
        String streak = DailyResult.streak(calendar.streak(LocalDate.now()));
        return first.get().extendsStreak() ? TEXTS.get("dailyWon", streak) : TEXTS.get("dailyEntered");
    }
}
