package minesweeper.ui.daily;

import java.time.LocalDate;
import java.util.Optional;
import java.util.Set;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Replay;
import minesweeper.engine.text.Texts;
import minesweeper.session.Challenge;
import minesweeper.session.DailyEntry;
import minesweeper.session.GameSession;
import minesweeper.store.database.GameStore;
import minesweeper.store.progress.DailyAttempt;
import minesweeper.store.progress.DailyCalendar;
import minesweeper.ui.board.editor.DailyTabs;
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
            private Set<PracticeReason> reasons = reasonsOf(tab);

            @Override
            public void changed() {
                if (!reasons.equals(reasonsOf(tab))) {
                    reasons = reasonsOf(tab);
                    report(tab);
                }
            }

            @Override
            public void gameReplaced() {
                report(tab);
            }
        });
        tab.services().storage().listen(tab.panel(), new Storage.Listener() {
            @Override
            public void progressChanged() {
                report(tab);
            }

            @Override
            public void gameStored(long id, Replay game) {
                if (tab.activity().game().status().isOver()) {
                    report(tab);
                }
            }
        });
        report(tab);
    }

    private static Set<PracticeReason> reasonsOf(BoardTab tab) {
        return tab.session().map(GameSession::practiceReasons).orElse(Set.of());
    }

    private static void report(BoardTab tab) {
        DailyTabs.dailyOf(tab)
                .ifPresent(daily -> tab.services().storage().query(tab.panel()).run(GameStore::calendar, calendar -> {
                    if (DailyTabs.dailyOf(tab).filter(daily::equals).isPresent()) {
                        String note = note(tab, daily, calendar);
                        tab.panel().caption().setNote(note);
                        Trace.line("daily " + note);
                    }
                }));
    }

    private static String note(BoardTab tab, Challenge.Daily daily, DailyCalendar calendar) {
        DailyEntry entry = tab.session().orElseThrow().dailyEntry();
        if (entry == DailyEntry.EARLY) {
            return TEXTS.get("dailyEarly");
        }
        Optional<DailyAttempt> result = calendar.result(daily.day(), daily.size());
        if (result.isPresent()) {
            if (result.get().attempt() != daily.attempt()) {
                return TEXTS.get("dailyNotFirst");
            }
            LocalDate today = LocalDate.now();
            if (calendar.extendsStreak(daily.day())) {
                return TEXTS.get("dailyWon", calendar.streak(today));
            }
            return daily.day().equals(today) && calendar.isOpen(today)
                    ? TEXTS.get("dailyOtherBoard")
                    : TEXTS.get("dailyEntered");
        }
        if (entry == DailyEntry.BEHIND_ANOTHER) {
            return TEXTS.get("dailyBehindAnother");
        }
        boolean seen = tab.session().orElseThrow().practiceReasons().contains(PracticeReason.REPEATED)
                || calendar.on(daily.day(), daily.size())
                        .filter(first -> first.attempt() != daily.attempt())
                        .isPresent();
        if (seen) {
            return TEXTS.get("dailySeen");
        }
        return reasonsOf(tab).equals(Set.of(PracticeReason.DAILY))
                ? TEXTS.get("dailyFirstCounts")
                : TEXTS.get("dailyHelped");
    }
}
