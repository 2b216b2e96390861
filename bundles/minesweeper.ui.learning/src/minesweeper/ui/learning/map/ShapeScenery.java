package minesweeper.ui.learning.map;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import minesweeper.art.Pen;
import minesweeper.engine.geometry.Geometry;
import minesweeper.engine.geometry.Place;
import minesweeper.teaching.journey.Chapter;
import minesweeper.ui.board.draw.Pens;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Rectangle;

/** The lands beyond the peak, each of which is paved with the cells of its shape. */
record ShapeScenery(Scenery scenery) {
    private static final int WOOD = 0x9A6B45;
    private static final int WHITE = 0xFFFFFF;
    private static final int INK = 0x4A4255;

    /** Draws faint cells in rows from a top, as far as they are in an area. A knight's are a chessboard. */
    void pave(Chapter chapter, int top, Rectangle area, int cellSize) {
        GC gc = scenery.gc();
        Geometry cells = new Geometry(chapter.shape().levels().get(0), cellSize);
        Color faint =
                Pens.color(Scenery.mix(scenery.ground(chapter), Scenery.sign(chapter), scenery.dark() ? 0.2f : 0.09f));
        gc.setForeground(faint);
        gc.setBackground(faint);
        gc.setLineAttributes(new LineAttributes(1.5f));
        int first = Math.max(0, -top / cells.rowPitch() - 1);
        for (int row = first; top + row * cells.rowPitch() < area.height; row++) {
            for (int column = -2; column * cells.columnPitch() < area.width; column++) {
                double[] corners = cells.outline(new Place(column, row));
                int[] points = IntStream.range(0, corners.length)
                        .map(i -> (int) Math.round(corners[i]) + (i % 2 == 0 ? 0 : top))
                        .toArray();
                if (chapter != Chapter.CASTLE) {
                    gc.drawPolygon(points);
                } else if ((column + row) % 2 == 0) {
                    gc.fillPolygon(points);
                }
            }
        }
    }

    /** Returns a chapter's three things. */
    List<Consumer<Pen>> things(Chapter chapter) {
        return switch (chapter) {
            case HIVE -> List.of(this::comb, this::bee, this::hive);
            case CAMP -> List.of(this::tent, this::fire, this::bunting);
            case PLANET -> List.of(this::planet, this::stars, this::rocket);
            default -> List.of(this::knight, this::tower, this::shield);
        };
    }

    private void comb(Pen pen) {
        pen.fill(
                tint(0xF2B632),
                "M31 46 L48 56 L48 76 L31 86 L14 76 L14 56 Z M69 46 L86 56 L86 76 L69 86 L52 76 L52 56 Z");
        pen.fill(tint(0xE0961B), "M50 13 L67 23 L67 43 L50 53 L33 43 L33 23 Z");
    }

    private void bee(Pen pen) {
        pen.disc(tint(WHITE), 42, 36, 11);
        pen.disc(tint(WHITE), 56, 34, 11);
        pen.stroke(tint(0xF2B632), 28, "M38 56 L62 56");
        pen.stroke(tint(INK), 5, "M40 45 L40 67 M53 45 L53 67 M24 56 L19 56");
        pen.disc(tint(INK), 67, 53, 2.5f);
    }

    private void hive(Pen pen) {
        pen.fill(tint(0xE3A94B), "M20 84 C14 8 86 8 80 84 Z");
        pen.stroke(tint(0xC4842B), 3, "M30 42 L70 42 M23 56 L77 56 M21 70 L79 70");
        pen.fill(tint(0x6B4A2B), "M41 84 C41 62 59 62 59 84 Z");
    }

    private void tent(Pen pen) {
        pen.stroke(tint(WOOD), 3, "M45 12 L53 26 M55 12 L47 26");
        pen.fill(tint(0xE9805F), "M50 20 L90 84 L10 84 Z");
        pen.fill(tint(0x8C3B2B), "M50 52 L66 84 L34 84 Z");
    }

    private void fire(Pen pen) {
        pen.stroke(tint(WOOD), 7, "M30 84 L70 74 M30 74 L70 84");
        pen.fill(tint(0xF0803C), "M50 32 L68 72 L32 72 Z");
        pen.fill(tint(Emblems.GOLD), "M50 52 L59 72 L41 72 Z");
    }

    private void bunting(Pen pen) {
        pen.stroke(tint(WOOD), 4, "M10 84 L10 32 M90 84 L90 32");
        pen.stroke(tint(WOOD), 2, "M10 36 L90 36");
        pen.fill(tint(0x5BAE9C), "M16 37 L36 37 L26 57 Z M64 37 L84 37 L74 57 Z");
        pen.fill(tint(0xE2604F), "M40 37 L60 37 L50 57 Z");
    }

    private void planet(Pen pen) {
        pen.stroke(tint(0xF0B860), 5, "M8 64 C2 48 84 20 92 36");
        pen.disc(tint(0x8088E6), 50, 50, 26);
        pen.stroke(tint(0xF0B860), 5, "M8 64 C16 80 98 52 92 36");
    }

    private void stars(Pen pen) {
        pen.fill(tint(WHITE), "M36 22 L41 39 L58 44 L41 49 L36 66 L31 49 L14 44 L31 39 Z");
        pen.fill(tint(0xF0B860), "M72 52 L75 63 L86 66 L75 69 L72 80 L69 69 L58 66 L69 63 Z");
    }

    private void rocket(Pen pen) {
        pen.fill(tint(0xF0803C), "M43 70 L57 70 L50 92 Z");
        pen.fill(tint(0xE2604F), "M50 38 L74 76 L50 66 L26 76 Z");
        pen.fill(tint(WHITE), "M50 8 C68 26 66 52 61 70 L39 70 C34 52 32 26 50 8 Z");
        pen.disc(tint(0x8088E6), 50, 37, 7);
    }

    private void knight(Pen pen) {
        pen.fill(tint(0x7A6A80), "M32 78 C32 62 46 58 48 46 L30 54 L21 44 L40 22 L42 10 L51 19 C74 24 76 52 72 78 Z");
        pen.stroke(tint(0x7A6A80), 9, "M28 85 L76 85");
        pen.disc(tint(WHITE), 42, 32, 2.5f);
    }

    private void tower(Pen pen) {
        pen.fill(
                tint(0xB5A9A3),
                "M28 88 L32 42 L24 36 L24 18 L35 18 L35 26 L45 26 L45 18 L55 18 L55 26 L65 26 L65 18 L76 18 L76 36"
                        + " L68 42 L72 88 Z");
        pen.fill(tint(INK), "M42 88 C40 58 60 58 58 88 Z");
    }

    private void shield(Pen pen) {
        pen.fill(tint(0xC9577A), "M28 26 L72 26 C74 56 66 72 50 82 C34 72 26 56 28 26 Z");
        pen.stroke(tint(WHITE), 5, "M44 38 L44 62 L57 62");
    }

    private int tint(int rgb) {
        return scenery.tint(rgb);
    }
}
