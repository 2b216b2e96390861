package minesweeper.ui.learning.journey;

import java.util.List;
import java.util.stream.Collectors;
import minesweeper.art.Pen;
import minesweeper.teaching.journey.PuzzleAttempt;
import minesweeper.teaching.journey.Score;
import minesweeper.teaching.journey.Star;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.draw.Pens;
import minesweeper.ui.learning.exercise.Notes;
import minesweeper.ui.learning.map.Emblems;
import minesweeper.ui.services.jobs.UiTimer;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Canvas;

/** A puzzle's goal, the way towards it, and the three stars with what each takes. At the end the stars pop up on it. */
final class GoalCard extends Canvas {
    private static final int PADDING = 10;
    private static final int FRAME_MS = 20;
    private static final int LINES_FOR_RULES = 18;
    private static final float POP_MS = 260;

    private final Settings settings;
    private final UiTimer frame;
    private final int line;
    private PuzzleAttempt attempt;
    private boolean over;

    /** There is little room, so the rules are in the tool tip. */
    private boolean compact;

    private long endedAt;

    GoalCard(Notes notes, Settings settings, PuzzleAttempt attempt) {
        super(notes.top(), SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND | SWT.NO_FOCUS);
        this.settings = settings;
        this.attempt = attempt;
        GridDataFactory.fillDefaults().grab(true, false).applyTo(this);
        GC gc = new GC(this);
        line = gc.getFontMetrics().getHeight();
        gc.dispose();
        frame = new UiTimer(getDisplay(), this::redraw);
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.Dispose, event -> frame.cancel());
        notes.addListener(SWT.Resize, event -> {
            compact = notes.getSize().y < LINES_FOR_RULES * line;
            setToolTipText(compact ? rules() : null);
            notes.layout(true, true);
        });
        settings.listen(this, event -> redraw());
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = spoken()));
    }

    void show(PuzzleAttempt now) {
        attempt = now;
        if (now.isOver() && !over) {
            endedAt = System.nanoTime();
        }
        over = now.isOver();
        redraw();
    }

    @Override
    public Point computeSize(int width, int height, boolean changed) {
        int wide = width == SWT.DEFAULT ? 14 * line : width;
        if (compact) {
            return new Point(wide, PADDING + headHeight(wide));
        }
        int rules = 0;
        for (Star star : attempt.stars()) {
            rules += heightOf(rule(star, wide)) + 3;
        }
        return new Point(wide, 2 * PADDING + headHeight(wide) + rules - 3);
    }

    private String spoken() {
        return String.join("\n", attempt.puzzle().summary(), attempt.progress(), rules());
    }

    private String rules() {
        return attempt.stars().stream().map(star -> "★ " + star.rule()).collect(Collectors.joining("\n"));
    }

    private int headHeight(int width) {
        return heightOf(task(width)) + line + 22;
    }

    private void paint(GC gc) {
        Look look = Look.preferred(settings);
        Point size = getSize();
        gc.setAntialias(SWT.ON);
        gc.setBackground(look.backdrop());
        gc.fillRectangle(0, 0, size.x, size.y);
        gc.setBackground(look.banner());
        gc.fillRoundRectangle(0, 0, size.x, size.y, 14, 14);
        int y = PADDING + headHeight(size.x);
        if (over) {
            paintStars(gc, look, new Rectangle(0, PADDING / 2, size.x, y - PADDING - 2));
        } else {
            paintGoal(gc, look, size.x);
        }
        for (Star star : compact ? List.<Star>of() : attempt.stars()) {
            paintStar(Pens.at(gc, PADDING, y, line), star.state(), look);
            TextLayout rule = rule(star, size.x);
            gc.setForeground(star.state() == Star.State.MISSED ? look.quietText() : look.text());
            rule.draw(gc, PADDING + line + 6, y);
            y += heightOf(rule) + 3;
        }
    }

    private void paintGoal(GC gc, Look look, int width) {
        TextLayout task = task(width);
        gc.setForeground(look.text());
        task.draw(gc, PADDING, PADDING);
        int y = PADDING + heightOf(task) + 5;
        int whole = width - 2 * PADDING;
        int target = attempt.puzzle().target();
        gc.setBackground(look.backdrop());
        gc.fillRoundRectangle(PADDING, y, whole, 7, 7, 7);
        // A limit is used up, where any other target is filled.
        int share = Math.min(target, attempt.reached());
        int filled = whole * (attempt.puzzle().aim().isLimit() ? target - share : share) / target;
        if (filled > 0) {
            gc.setBackground(look.accent());
            gc.fillRoundRectangle(PADDING, y, Math.max(7, filled), 7, 7, 7);
        }
        gc.setForeground(look.quietText());
        gc.drawString(attempt.progress(), PADDING, y + 10, true);
        for (int star = 0; compact && star < Score.MOST_STARS; star++) {
            Pen pen = Pens.at(gc, width - PADDING - (Score.MOST_STARS - star) * line, y + 10, line);
            paintStar(pen, attempt.stars().get(star).state(), look);
        }
    }

    private void paintStars(GC gc, Look look, Rectangle room) {
        float ms = settings.isOn(Settings.ANIMATIONS) ? (System.nanoTime() - endedAt) / 1e6f : Float.MAX_VALUE;
        int won = attempt.score().stars();
        float side = Math.min(room.height * 0.85f, room.width / 4f);
        for (int star = 0; star < Score.MOST_STARS; star++) {
            float x = room.width / 2f + (star - 1) * side * 1.15f;
            float y = room.y + room.height / 2f;
            hollowStar(Pens.at(gc, x - side / 2, y - side / 2, side), look);
            float grown = Math.min(1, ms / POP_MS - star);
            if (star < won && grown > 0) {
                // It grows a little too far, and settles.
                float now = side * (grown + 0.55f * (float) Math.sin(Math.PI * grown));
                Emblems.star(Pens.at(gc, x - now / 2, y - now / 2, now));
            }
        }
        if (ms < won * POP_MS) {
            frame.start(FRAME_MS);
        }
    }

    private static void paintStar(Pen pen, Star.State state, Look look) {
        switch (state) {
            case WON -> Emblems.star(pen);
            case IN_REACH ->
                Emblems.hollowStar(
                        pen, look.dark() ? 0x5A4F2C : 0xFFF4CC, look.dark() ? Emblems.GOLD : Emblems.DEEP_GOLD);
            case MISSED -> {
                hollowStar(pen, look);
                pen.stroke(0x8A94A6, 8, "M14 88 L86 16");
            }
        }
    }

    private static void hollowStar(Pen pen, Look look) {
        Emblems.hollowStar(pen, look.dark() ? 0x1E222A : 0xF6F7F9, 0x8A94A6);
    }

    private TextLayout task(int width) {
        TextLayout task = text(attempt.puzzle().summary(), width - 2 * PADDING);
        task.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        return task;
    }

    private TextLayout rule(Star star, int width) {
        TextLayout rule = text(star.rule(), width - 2 * PADDING - line - 6);
        TextStyle style = new TextStyle();
        style.strikeout = star.state() == Star.State.MISSED;
        rule.setStyle(style, 0, star.rule().length());
        return rule;
    }

    private TextLayout text(String words, int width) {
        TextLayout text = new TextLayout(getDisplay());
        text.setFont(getFont());
        text.setText(words);
        text.setWidth(Math.max(1, width));
        return text;
    }

    /** Also disposes of the text. */
    private static int heightOf(TextLayout text) {
        int height = text.getBounds().height;
        text.dispose();
        return height;
    }
}
