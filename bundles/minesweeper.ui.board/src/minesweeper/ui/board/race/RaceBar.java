package minesweeper.ui.board.race;

import java.util.OptionalLong;
import minesweeper.engine.play.Status;
import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;
import minesweeper.session.Challenge;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.counters.LiveMeter;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.board.tab.Play;
import minesweeper.ui.board.tab.TabBar;
import minesweeper.ui.services.jobs.Trace;
import minesweeper.ui.services.jobs.UiTimer;
import minesweeper.ui.services.widgets.Shortening;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;

/** The two tracks of a race, and who leads by how much. */
public final class RaceBar extends TabBar {
    private static final Texts TEXTS = Texts.of(RaceBar.class);
    private static final int REFRESH_MS = 100;
    private static final int MARGIN = 8;
    private static final int TRACK = 8;
    private static final int WIDEST = 620;
    private static final int NARROWEST = 260;
    private static final int NAME = 90;

    private final BoardTab tab;
    private final Play play;
    private final Challenge.Race race;
    private final LiveMeter meter;
    private final UiTimer timer;
    private final int line;
    private int solved;
    private long timeMs;
    private String verdict = "";

    private RaceBar(Composite parent, BoardTab tab, Play play, Challenge.Race race) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND | SWT.NO_FOCUS);
        this.tab = tab;
        this.play = play;
        this.race = race;
        meter = new LiveMeter(tab.services().jobs().latest(this), this::refresh);
        timer = new UiTimer(getDisplay(), this::refresh);
        GC gc = new GC(this);
        line = gc.stringExtent(TEXTS.get("raceYou")).y + (TabBar.isScreenLow(this) ? -1 : 2);
        gc.dispose();
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = verdict));
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.Dispose, event -> timer.cancel());
        refresh();
    }

    /** Gives a tab this bar whenever it holds a race. */
    public static void attach(BoardTab tab) {
        tab.frame()
                .offerBar(parent ->
                        tab.play().flatMap(play -> play.race().map(race -> new RaceBar(parent, tab, play, race))));
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        return new Point(NARROWEST, 3 * line + MARGIN);
    }

    @Override
    protected void follow() {
        timer.start(REFRESH_MS / 2);
    }

    private void refresh() {
        if (isDisposed()) {
            return;
        }
        solved = play.game().status().isWon()
                ? race.ghost().bbbv()
                : meter.read(play).bbbvSolved();
        timeMs = play.timeMs();
        String earlier = verdict;
        verdict = verdict(play.game().status());
        redraw();
        if (play.session().isTicking()) {
            timer.start(REFRESH_MS);
        } else if (!verdict.equals(earlier)) {
            Trace.line("race " + verdict);
        }
    }

    private String verdict(Status status) {
        if (status == Status.FRESH) {
            return TEXTS.get("raceReady");
        }
        OptionalLong lead = race.ghost().leadMs(solved, timeMs);
        if (lead.isEmpty()) {
            return TEXTS.get("raceFurther");
        }
        long ms = lead.getAsLong();
        if (ms == 0) {
            return TEXTS.get("raceLevel");
        }
        if (status.isWon()) {
            return TEXTS.get(ms > 0 ? "raceFaster" : "raceSlower", Numerals.seconds(Math.abs(ms)));
        }
        return TEXTS.get(ms > 0 ? "raceAhead" : "raceBehind", Numerals.decimal(Math.abs(ms) / 1000.0, 1));
    }

    private void paint(GC gc) {
        Look look = tab.panel().cells().look();
        Rectangle area = getClientArea();
        gc.setBackground(look.backdrop());
        gc.fillRectangle(area);
        gc.setAntialias(SWT.ON);
        gc.setForeground(look.text());
        int width = Math.min(WIDEST, area.width - 2 * MARGIN);
        Rectangle row = new Rectangle((area.width - width) / 2, 0, width, line);
        paintTrack(gc, row, TEXTS.get("raceYou"), solved, look.accent());
        row.y += line;
        int theirs = play.game().status() == Status.FRESH ? 0 : race.ghost().solvedAt(timeMs);
        paintTrack(gc, row, race.rival().isEmpty() ? TEXTS.get("raceGhost") : race.rival(), theirs, look.quietText());
        String words = Shortening.to(width, verdict, gc);
        gc.drawString(words, (area.width - gc.stringExtent(words).x) / 2, 2 * line + 2, true);
    }

    private void paintTrack(GC gc, Rectangle row, String name, int done, Color colour) {
        String label = Shortening.to(NAME - MARGIN, name, gc);
        gc.drawString(label, row.x + NAME - MARGIN - gc.stringExtent(label).x, row.y + 1, true);
        int length = row.width - NAME;
        int top = row.y + (row.height - TRACK) / 2;
        gc.setBackground(tab.panel().cells().look().stripe());
        gc.fillRoundRectangle(row.x + NAME, top, length, TRACK, TRACK, TRACK);
        if (done > 0) {
            gc.setBackground(colour);
            gc.fillRoundRectangle(
                    row.x + NAME,
                    top,
                    Math.max(TRACK, (int) ((long) length * done / race.ghost().bbbv())),
                    TRACK,
                    TRACK,
                    TRACK);
        }
    }
}
