package minesweeper.ui.learning.map;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.teaching.journey.Chapter;
import minesweeper.teaching.journey.Journey;
import minesweeper.teaching.journey.JourneyProgress;
import minesweeper.teaching.journey.Stage;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.draw.Pen;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Rectangle;

/** Paints what lies under the stages: the lands, the road and the chapters' signs. */
final class Landscape {
    private final Font bold = JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT);
    private final GC gc;
    private final MapLayout layout;
    private final Look look;
    private final JourneyProgress progress;
    private final Optional<Stage> next;
    private final Scenery scenery;
    private final Rectangle sight;
    private final int line;

    Landscape(GC gc, MapLayout layout, Look look, JourneyProgress progress, Rectangle sight) {
        this.gc = gc;
        this.layout = layout;
        this.look = look;
        this.progress = progress;
        this.sight = sight;
        next = progress.next();
        scenery = new Scenery(gc, look.dark());
        line = layout.line();
    }

    /** Paints around the stages of the given indices, and keeps clear of their names. */
    void paint(int[] stages, IntUnaryOperator nameWidths) {
        paintLand();
        IntStream.of(stages).forEach(index -> paintThings(index, nameWidths.applyAsInt(index)));
        scenery.peak(layout.width() / 2f - 4 * line, 2.7f * line - sight.y, 8 * line);
        paintRoad(stages);
        Stream.of(Chapter.values()).forEach(this::paintSign);
    }

    private float y(int index) {
        return layout.y(index) - sight.y;
    }

    /** From the top down, each land lies over the one behind it with a rolling edge. */
    private void paintLand() {
        gc.setBackground(Pen.color(scenery.ground(Chapter.SUMMIT)));
        gc.fillRectangle(0, 0, sight.width, sight.height);
        Chapter[] chapters = Chapter.values();
        for (int i = chapters.length - 1; i > 0; i--) {
            float edge = Math.max(-2 * line, layout.signY(chapters[i]) - sight.y);
            if (edge < sight.height + 2 * line) {
                float width = sight.width;
                float roll = (i % 2 == 0 ? 1 : -1) * line;
                Path land = new Path(gc.getDevice());
                land.moveTo(0, edge + roll / 2);
                land.cubicTo(width / 3, edge + 3 * roll, 2 * width / 3, edge - 3 * roll, width, edge - roll / 2);
                land.lineTo(width, sight.height + 4 * line);
                land.lineTo(0, sight.height + 4 * line);
                gc.setBackground(Pen.color(scenery.ground(chapters[i - 1])));
                gc.fillPath(land);
                land.dispose();
            }
        }
    }

    /** Fills a stage's row, on both sides, as far as the stage and its name leave room. */
    private void paintThings(int index, int nameWidth) {
        Chapter chapter = Journey.chapterOf(Journey.STAGES.get(index));
        int outward = layout.namedAtRight(index) ? -1 : 1;
        SplittableRandom random = new SplittableRandom(index);
        int which = index;
        for (int side : new int[] {outward, -outward}) {
            float taken = layout.radius(index)
                    + (side == outward ? 0.5f * line : 1.3f * line + Math.max(nameWidth, 3 * line));
            float room = (side < 0 ? layout.x(index) : layout.width() - layout.x(index)) - 2;
            while (room - taken >= 1.7f * line) {
                float size = Math.min(room - taken, line * random.nextFloat(2.3f, 3.1f));
                taken += Math.min(room - taken - size, line * random.nextFloat(0, 2.5f));
                float left = layout.x(index) + (side < 0 ? -taken - size : taken);
                scenery.thing(
                        chapter, which++ % 3, left, y(index) - size / 2 + line * random.nextFloat(-0.5f, 0.3f), size);
                taken += size + line * random.nextFloat(2, 6);
            }
        }
    }

    /** A layer at a time, so that no stretch lies over the one before it. */
    private void paintRoad(int[] stages) {
        int edge = look.dark() ? 0x5E5A52 : 0xD5C39B;
        IntStream.of(stages).forEach(to -> strokeRoad(to, edge, stroke(1.05f)));
        IntStream.of(stages).forEach(to -> strokeRoad(to, look.dark() ? 0x45433F : 0xFFFAEB, stroke(0.85f)));
        LineAttributes dotted = stroke(0.16f);
        dotted.style = SWT.LINE_CUSTOM;
        dotted.dash = new float[] {1, line / 2f};
        for (int to : stages) {
            Stage stage = Journey.STAGES.get(to);
            if ((to == 0 || progress.isDone(Journey.STAGES.get(to - 1)))
                    && (progress.isDone(stage) || next.equals(Optional.of(stage)))) {
                strokeRoad(to, 0xF0A81C, stroke(0.3f));
            } else {
                strokeRoad(to, look.dark() ? 0x77736A : edge, dotted);
            }
        }
    }

    private LineAttributes stroke(float lines) {
        return new LineAttributes(line * lines, SWT.CAP_ROUND, SWT.JOIN_ROUND);
    }

    /** Draws along the stretch that leads to a stage. */
    private void strokeRoad(int to, int rgb, LineAttributes stroke) {
        int from = to - 1;
        float fromX = to == 0 ? layout.width() / 2f : layout.x(from);
        float fromY = to == 0 ? layout.signY(Chapter.MEADOW) - sight.y : y(from);
        float rise = (fromY - y(to)) / 2.6f;
        Path road = new Path(gc.getDevice());
        road.moveTo(fromX, fromY);
        road.cubicTo(fromX + lean(from), fromY - rise, layout.x(to) - lean(to), y(to) + rise, layout.x(to), y(to));
        gc.setLineAttributes(stroke);
        gc.setForeground(Pen.color(rgb));
        gc.drawPath(road);
        road.dispose();
    }

    private float lean(int index) {
        return index < 0 ? 0 : (layout.x(index + 1) - layout.x(index - 1)) / 7;
    }

    private void paintSign(Chapter chapter) {
        int middle = Math.round(layout.signY(chapter)) - sight.y;
        if (middle < -2 * line || middle > sight.height + 2 * line) {
            return;
        }
        gc.setFont(bold);
        String stars = progress.starsIn(chapter.stages()) + "/" + Journey.starsIn(chapter.stages());
        int title = gc.stringExtent(chapter.title()).x;
        gc.setFont(JFaceResources.getDefaultFont());
        int full = title + gc.stringExtent(stars).x + 3 * line;
        boolean rated = full <= layout.width() - 4;
        int width = rated ? full : title + line;
        int left = (layout.width() - width) / 2;
        int height = line * 7 / 4;
        gc.setBackground(Pen.color(Scenery.mix(Scenery.sign(chapter), 0, 0.35f)));
        gc.fillRoundRectangle(left, middle - height / 2 + 3, width, height, line, line);
        gc.setBackground(Pen.color(Scenery.sign(chapter)));
        gc.fillRoundRectangle(left, middle - height / 2, width, height, line, line);
        gc.setForeground(Pen.color(0xFFFFFF));
        if (rated) {
            gc.drawString(stars, left + title + line * 12 / 5, middle - line / 2, true);
            Emblems.star(new Pen(gc, left + title + 1.25f * line, middle - 0.5f * line, line));
        }
        gc.setFont(bold);
        gc.setForeground(Pen.color(0xFFFFFF));
        gc.drawString(chapter.title(), left + (rated ? line * 3 / 5 : line / 2), middle - line / 2, true);
    }
}
