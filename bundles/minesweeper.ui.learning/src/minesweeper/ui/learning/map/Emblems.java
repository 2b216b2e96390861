package minesweeper.ui.learning.map;

import minesweeper.art.Glyphs;
import minesweeper.art.Pen;
import minesweeper.teaching.journey.Aim;
import minesweeper.teaching.journey.LessonStage;
import minesweeper.teaching.journey.Milestone;
import minesweeper.teaching.journey.Puzzle;
import minesweeper.teaching.journey.Stage;

/** The small pictures that stand for stages and results, each on a pen's grid. */
public final class Emblems {
    public static final int INK = 0x1F2937;
    public static final int GREEN = 0x1E8A4C;
    public static final int GOLD = 0xFFC531;
    public static final int DEEP_GOLD = 0x9A6200;

    private static final String STAR = "M50 8 L63 36 L93 40 L71 61 L77 91 L50 76 L23 91 L29 61 L7 40 L37 36 Z";
    private static final String TICK = "M27 53 L44 69 L74 34";

    private Emblems() {}

    public static void star(Pen pen) {
        pen.fill(GOLD, STAR);
        pen.stroke(DEEP_GOLD, 6, STAR);
    }

    /** Draws a star that is not won, which is hollow so that colour is not all that tells. */
    public static void hollowStar(Pen pen, int ground, int edge) {
        pen.fill(ground, STAR);
        pen.stroke(edge, 6, STAR);
    }

    public static void tick(Pen pen, int rgb) {
        pen.stroke(rgb, 13, TICK);
    }

    public static void draw(Pen pen, Stage stage, int ink) {
        if (stage instanceof Puzzle puzzle) {
            aim(pen, puzzle.aim(), ink);
        } else if (stage instanceof LessonStage) {
            pen.stroke(
                    ink,
                    7,
                    "M50 28 C40 18 25 17 12 20 L12 76 C25 73 40 74 50 84 C60 74 75 73 88 76 L88 20"
                            + " C75 17 60 18 50 28 L50 82");
        } else if (stage instanceof Milestone) {
            pen.fill(
                    ink,
                    "M28 12 L72 12 L72 40 C72 54 62 62 55 64 L55 76 L68 80 L68 89 L32 89 L32 80 L45 76 L45 64"
                            + " C38 62 28 54 28 40 Z");
            pen.stroke(ink, 6, "M28 22 L13 22 C13 40 20 48 31 49 M72 22 L87 22 C87 40 80 48 69 49");
        } else {
            pen.fill(ink, "M30 12 L78 56 L57 58 L68 83 L56 88 L45 63 L30 78 Z");
        }
    }

    private static void aim(Pen pen, Aim aim, int ink) {
        switch (aim) {
            case CLEAR -> pen.stroke(ink, 7, "M18 18 L82 18 L82 82 L18 82 Z M50 18 L50 82 M18 50 L82 50");
            case SAFE_CELLS -> {
                pen.ring(ink, 9, 42, 42, 26);
                pen.stroke(ink, 12, "M63 63 L85 85");
            }
            case FLAGS -> Glyphs.banner(pen, ink, ink);
            case CLICKS ->
                pen.stroke(ink, 7, "M24 38 C24 4 76 4 76 38 L76 62 C76 96 24 96 24 62 Z M24 45 L76 45 M50 13 L50 45");
            case CLOCK -> {
                pen.ring(ink, 8, 50, 56, 32);
                pen.stroke(ink, 8, "M50 38 L50 57 L63 64 M39 10 L61 10 M50 10 L50 22");
            }
        }
    }
}
