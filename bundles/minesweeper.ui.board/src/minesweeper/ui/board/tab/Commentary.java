package minesweeper.ui.board.tab;

import java.util.Set;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Move;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Status;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;
import minesweeper.session.GameSession;
import minesweeper.session.levels.NamedLevel;
import minesweeper.ui.board.canvas.AccessibleGrid;
import minesweeper.ui.board.canvas.Caption;
import minesweeper.ui.board.canvas.Flourish;
import minesweeper.ui.board.text.Wording;
import minesweeper.ui.services.jobs.LatestJob;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jdt.annotation.Nullable;

/** Tells the player how a game stands: in the tab, under the board, in the status line and to a screen reader. */
final class Commentary {
    private static final Texts TEXTS = Texts.of(Commentary.class);

    private final BoardTab tab;
    private final TabHost host;
    private final LatestJob measuring;
    private final Caption caption;
    private final Flourish flourish;
    private final AccessibleGrid grid;
    private @Nullable Standing told;
    private int cellsOpened;

    private record Standing(Activity activity, TabState state, boolean over, Set<PracticeReason> practice) {}

    Commentary(BoardTab tab, TabHost host) {
        this.tab = tab;
        this.host = host;
        measuring = tab.services().jobs().latest(tab.panel());
        caption = tab.panel().caption();
        flourish = new Flourish(tab.panel().cells());
        grid = new AccessibleGrid(tab.panel().cells(), tab.cursor());
    }

    /** Forgets what was said of the last game, or of a moment that is no longer shown. */
    void reset() {
        flourish.stop();
        boolean halfPlayed = tab.watch()
                .map(Watch::playback)
                .filter(playback -> playback.isAtEnd() && !playback.isFinishedGame())
                .isPresent();
        caption.setNote("");
        boolean challenge = tab.session()
                .filter(session -> session.origin().challenge().isPresent()
                        && session.game().status() == Status.FRESH)
                .isPresent();
        caption.setDetail(halfPlayed ? TEXTS.get("halfPlayed") : challenge ? TEXTS.get("clickAnywhere") : "");
        cellsOpened = tab.activity().game().safeCellsOpened();
    }

    void moveMade(Move move) {
        Game game = tab.activity().game();
        int opened = game.safeCellsOpened() - cellsOpened;
        cellsOpened = game.safeCellsOpened();
        caption.setNote("");
        caption.setDetail("");
        if (game.status().isOver()) {
            grid.announce(ending(tab.activity()));
        } else if (game.cover(move.cell()) == Cover.OPEN) {
            grid.announce(TEXTS.get("spokenOpened", opened));
        } else {
            grid.announce(TEXTS.get("spokenMinesLeft", game.minesLeft()));
        }
    }

    void gameEnded(Move move) {
        Status status = tab.activity().game().status();
        if (tab.services().settings().isOn(Settings.ANIMATIONS)) {
            flourish.start(
                    status.isWon(), move.cell() == Game.NO_CELL ? tab.cursor().cell() : move.cell());
        }
    }

    void followState() {
        Activity activity = tab.activity();
        Set<PracticeReason> practice =
                tab.session().map(GameSession::practiceReasons).orElse(Set.of());
        Standing now = new Standing(
                activity, activity.state(), activity.game().status().isOver(), practice);
        Standing before = told;
        if (now.equals(before)) {
            return;
        }
        told = now;
        if (before != null && (before.state() == TabState.PAUSED) != (now.state() == TabState.PAUSED)) {
            // The veil and the start mark are no tiles, so the canvas cannot tell that they changed.
            tab.panel().cells().redraw();
        }
        tab.session()
                .ifPresent(session ->
                        tab.panel().cells().redrawCell(session.origin().startCell()));
        String headline = headline(activity);
        boolean won = now.state() == TabState.WON && !headline.isEmpty();
        caption.setHeadline(headline, won ? TEXTS.get("wonBriefly", Numerals.seconds(activity.timeMs())) : "");
        if (now.state() == TabState.PAUSED) {
            grid.announce(TEXTS.get("paused"));
        }
        tab.afterPaint(() -> label(now));
    }

    private void label(Standing standing) {
        if (standing != told) {
            return;
        }
        String note = standing.practice().isEmpty() ? "" : whyPractice(standing.practice());
        host.setLabel(standing.activity().title(), standing.state());
        host.setStatus(note);
        if (standing.over()) {
            Recording recording = standing.activity().game().recording();
            measuring.run(cancelled -> Wording.summary(GameStats.of(recording.play())), summary -> {
                if (standing == told) {
                    host.setStatus((summary + "      " + note).strip());
                }
            });
        }
    }

    private static String whyPractice(Set<PracticeReason> reasons) {
        String known = PracticeReason.list(reasons);
        return known.isEmpty() ? TEXTS.get("practiceGame") : TEXTS.get("practiceGameBecause", known);
    }

    private String headline(Activity activity) {
        if (activity instanceof Watch watch) {
            String player = watch.replay().orElseThrow().player();
            String level = NamedLevel.label(watch.level().size());
            return player.isEmpty() ? level : player + " · " + level;
        }
        return activity.game().status().isOver() && tab.services().settings().isOn(Settings.END_MESSAGE)
                ? ending(activity)
                : "";
    }

    /** Clearing the board does not win a race, and its own bar says who did. */
    private static String ending(Activity activity) {
        return switch (activity.game().status()) {
            case TIMED_OUT -> TEXTS.get("timedOut");
            case EXPLODED -> TEXTS.get("lost");
            default ->
                activity.race().isPresent()
                        ? TEXTS.get("finishedIn", Numerals.seconds(activity.timeMs()))
                        : TEXTS.get("wonIn", activity.title(), Numerals.seconds(activity.timeMs()));
        };
    }
}
