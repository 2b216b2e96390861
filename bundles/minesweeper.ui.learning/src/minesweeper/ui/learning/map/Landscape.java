package minesweeper.ui.learning.map;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.engine.text.Texts;
import minesweeper.teaching.journey.Chapter;
import minesweeper.teaching.journey.Journey;
import minesweeper.teaching.journey.JourneyProgress;
import minesweeper.teaching.journey.Stage;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.draw.Pens;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Rectangle;

/** Paints what lies under the stages: the lands, the road and the chapters' signs. */
final class Landscape {
    private static final Texts TEXTS = Texts.of(Landscape.class);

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
        scenery.peak(layout.width() / 2f - 4 * line, layout.peakY() + 2.7f * line - sight.y, 8 * line);
        paintRoad(stages);
        Stream.of(Chapter.values()).forEach(this::paintSign);
        paintBeyond();
    }

    private float y(int index) {
        return layout.y(index) - sight.y;
    }

    /** From the top down, each land lies over the one behind it with a rolling edge. */
    private void paintLand() {
        Chapter[] chapters = Chapter.values();
        gc.setBackground(Pens.color(scenery.ground(chapters[chapters.length - 1])));
        gc.fillRectangle(0, 0, sight.width, sight.height);
        paintPaving(chapters[chapters.length - 1], -sight.y);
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
                gc.setBackground(Pens.color(scenery.ground(chapters[i - 1])));
                gc.fillPath(land);
                // A clip follows only straight lines.
                Path flat = new Path(gc.getDevice(), land, 0.25f);
                gc.setClipping(flat);
                paintPaving(chapters[i - 1], Math.round(layout.signY(chapters[i])) - sight.y - 3 * line);
                gc.setClipping((Path) null);
                flat.dispose();
                land.dispose();
            }
        }
    }

    /** A shape's land is paved with its cells, down to where the next land covers it. */
    private void paintPaving(Chapter chapter, int top) {
        if (!chapter.isClassic()) {
            int bottom = Math.round(layout.signY(chapter)) - sight.y + 2 * line;
            new ShapeScenery(scenery)
                    .pave(chapter, top, new Rectangle(0, 0, sight.width, Math.min(bottom, sight.height)), 2 * line);
        }
    }

    /** Says what the chapters after the peak are, under the first of their signs. */
    private void paintBeyond() {
        String words = TEXTS.get("map.beyond");
        gc.setFont(JFaceResources.getDefaultFont());
        gc.setForeground(look.quietText());
        int width = gc.stringExtent(words).x;
        if (width <= layout.width()) {
            gc.drawString(
                    words, (layout.width() - width) / 2, Math.round(layout.peakY()) - sight.y + line * 3 / 2, true);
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
            if ((MapLayout.beginsRoad(to) || progress.isDone(Journey.STAGES.get(to - 1)))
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
        boolean first = MapLayout.beginsRoad(to);
        float fromX = first ? layout.width() / 2f : layout.x(from);
        float fromY = first ? layout.signY(Journey.chapterOf(Journey.STAGES.get(to))) - sight.y : y(from);
        float rise = (fromY - y(to)) / 2.6f;
        Path road = new Path(gc.getDevice());
        road.moveTo(fromX, fromY);
        road.cubicTo(
                fromX + (first ? 0 : lean(from)),
                fromY - rise,
                layout.x(to) - lean(to),
                y(to) + rise,
                layout.x(to),
                y(to));
        gc.setLineAttributes(stroke);
        gc.setForeground(Pens.color(rgb));
        gc.drawPath(road);
        road.dispose();
    }

    private float lean(int index) {
        return (layout.x(index + 1) - layout.x(index - 1)) / 7;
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
        gc.setBackground(Pens.color(Scenery.mix(Scenery.sign(chapter), 0, 0.35f)));
        gc.fillRoundRectangle(left, middle - height / 2 + 3, width, height, line, line);
        gc.setBackground(Pens.color(Scenery.sign(chapter)));
        gc.fillRoundRectangle(left, middle - height / 2, width, height, line, line);
        gc.setForeground(Pens.color(0xFFFFFF));
        if (rated) {
            gc.drawString(stars, left + title + line * 12 / 5, middle - line / 2, true);
            Emblems.star(Pens.at(gc, left + title + 1.25f * line, middle - 0.5f * line, line));
        }
        gc.setFont(bold);
        gc.setForeground(Pens.color(0xFFFFFF));
        gc.drawString(chapter.title(), left + (rated ? line * 3 / 5 : line / 2), middle - line / 2, true);
    }
}
