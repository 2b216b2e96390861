package minesweeper.ui.learning.map;

import java.util.List;
import java.util.function.Consumer;
import minesweeper.art.Pen;
import minesweeper.teaching.journey.Chapter;
import minesweeper.ui.board.draw.Pens;
import org.eclipse.swt.graphics.GC;

/** The land of each chapter: its ground, and what grows and stands on it. In the dark it is the same land at night. */
record Scenery(GC gc, boolean dark) {
    private static final int NIGHT = 0x161B26;
    private static final int WOOD = 0x9A6B45;
    private static final int SNOW = 0xFFFFFF;

    int ground(Chapter chapter) {
        return switch (chapter) {
            case MEADOW -> dark ? 0x23362A : 0xDFF2C8;
            case FOREST -> dark ? 0x1A2F2A : 0xC3E5C4;
            case LAKES -> dark ? 0x1B3039 : 0xCFECE6;
            case DESERT -> dark ? 0x373022 : 0xF8E8BE;
            case CAVES -> dark ? 0x2A2640 : 0xE2DAF3;
            case SUMMIT -> dark ? 0x232E40 : 0xE6EFF9;
            case HIVE -> dark ? 0x3A3218 : 0xFFF0B8;
            case CAMP -> dark ? 0x3B2826 : 0xFCE0D4;
            case PLANET -> dark ? 0x1F2448 : 0xD9DFFA;
            case CASTLE -> dark ? 0x2F2B2E : 0xEEE8E1;
        };
    }

    /** Returns the colour of the chapter's sign, on which white can be read. */
    static int sign(Chapter chapter) {
        return switch (chapter) {
            case MEADOW -> 0x4A7C1F;
            case FOREST -> 0x1F6E4B;
            case LAKES -> 0x16708A;
            case DESERT -> 0xA05A17;
            case CAVES -> 0x6B4BB5;
            case SUMMIT -> 0x3A5E96;
            case HIVE -> 0x8F6400;
            case CAMP -> 0xB2442E;
            case PLANET -> 0x4349B5;
            case CASTLE -> 0x74405C;
        };
    }

    /** Draws one of a chapter's three things into a square. */
    void thing(Chapter chapter, int which, float left, float top, float size) {
        Pen pen = Pens.at(gc, left, top, size);
        switch (chapter) {
            case MEADOW ->
                List.<Consumer<Pen>>of(this::flowers, this::tree, this::grass)
                        .get(which)
                        .accept(pen);
            case FOREST ->
                List.<Consumer<Pen>>of(this::firs, this::mushroom, this::firs)
                        .get(which)
                        .accept(pen);
            case LAKES ->
                List.<Consumer<Pen>>of(this::boat, this::reeds, this::pond)
                        .get(which)
                        .accept(pen);
            case DESERT ->
                List.<Consumer<Pen>>of(this::cactus, this::dune, this::pyramid)
                        .get(which)
                        .accept(pen);
            case CAVES ->
                List.<Consumer<Pen>>of(this::crystals, this::cave, this::crystals)
                        .get(which)
                        .accept(pen);
            case SUMMIT ->
                List.<Consumer<Pen>>of(this::mountain, this::cloud, this::mountain)
                        .get(which)
                        .accept(pen);
            case HIVE, CAMP, PLANET, CASTLE ->
                new ShapeScenery(this).things(chapter).get(which).accept(pen);
        }
    }

    /** Draws the peak at the journey's end, with a flag on it. */
    void peak(float left, float top, float size) {
        Pen pen = Pens.at(gc, left, top, size);
        mountain(Pens.at(gc, left - size * 0.3f, top + size * 0.327f, size * 0.62f));
        mountain(Pens.at(gc, left + size * 0.66f, top + size * 0.387f, size * 0.55f));
        mountain(pen);
        pen.stroke(tint(0x44506A), 1.6f, "M48 20 L48 1");
        pen.fill(0xE5484D, "M49 1 L65 6 L49 11 Z");
    }

    private void flowers(Pen pen) {
        pen.stroke(tint(0x6BAF4B), 4, "M34 85 L34 52 M66 85 L66 64 M34 76 L25 68 M66 80 L75 74");
        flower(pen, 34, 46, 0xF58BA6);
        flower(pen, 66, 58, SNOW);
    }

    private void flower(Pen pen, float x, float y, int petals) {
        for (int i = 0; i < 5; i++) {
            double angle = 2 * Math.PI * i / 5;
            pen.disc(tint(petals), x + 8 * (float) Math.sin(angle), y - 8 * (float) Math.cos(angle), 6);
        }
        pen.disc(tint(Emblems.GOLD), x, y, 5);
    }

    private void tree(Pen pen) {
        pen.stroke(tint(WOOD), 9, "M50 88 L50 55");
        pen.disc(tint(0x6DB857), 34, 48, 19);
        pen.disc(tint(0x6DB857), 66, 48, 19);
        pen.disc(tint(0x82C968), 50, 33, 24);
        pen.disc(tint(0xE5484D), 38, 44, 3.5f);
        pen.disc(tint(0xE5484D), 60, 30, 3.5f);
        pen.disc(tint(0xE5484D), 68, 53, 3.5f);
    }

    private void grass(Pen pen) {
        pen.stroke(
                tint(0x8CC66A),
                4,
                "M28 62 L21 48 M33 62 L33 42 M38 62 L45 48 M63 82 L57 71 M68 82 L68 66 M73 82 L79 71");
    }

    private void firs(Pen pen) {
        pen.stroke(tint(WOOD), 6, "M70 84 L70 70 M36 94 L36 76");
        pen.fill(tint(0x5BAE7C), "M70 22 L84 48 L78 48 L92 74 L48 74 L62 48 L56 48 Z");
        pen.fill(tint(0x378F62), "M36 6 L53 36 L46 36 L60 58 L52 58 L66 82 L6 82 L20 58 L12 58 L26 36 L19 36 Z");
    }

    private void mushroom(Pen pen) {
        pen.stroke(tint(0xFFF4DE), 12, "M50 80 L50 62");
        pen.fill(tint(0xE2604F), "M26 63 C26 30 74 30 74 63 Z");
        pen.disc(tint(SNOW), 41, 53, 4);
        pen.disc(tint(SNOW), 57, 48, 3.5f);
        pen.disc(tint(SNOW), 63, 57, 2.5f);
    }

    private void pond(Pen pen) {
        pen.fill(tint(0x86CBEA), "M2 66 C2 46 28 44 48 48 C70 40 98 48 98 66 C98 86 66 84 50 88 C26 92 2 84 2 66 Z");
        pen.stroke(tint(0xE3F5FD), 3, "M16 68 L30 68 M62 78 L78 78 M72 58 L84 58");
    }

    private void boat(Pen pen) {
        pond(pen);
        pen.fill(tint(0xC9573F), "M28 60 L70 60 L62 71 L36 71 Z");
        pen.fill(tint(SNOW), "M51 18 L71 56 L51 56 Z M47 28 L47 56 L31 56 Z");
    }

    private void reeds(Pen pen) {
        pen.stroke(
                tint(0x5BA883),
                3.5f,
                "M42 86 L38 40 M54 86 L58 48 M48 86 C48 70 30 62 24 60 M56 86 C60 74 68 70 76 68");
        pen.stroke(tint(WOOD), 8, "M38 46 L37 32 M58 54 L59 42");
    }

    private void cactus(Pen pen) {
        pen.stroke(tint(0x62A96B), 14, "M50 86 L50 22");
        pen.stroke(tint(0x62A96B), 10, "M48 62 C30 62 29 58 29 42 M52 52 C70 52 71 48 71 34");
        pen.stroke(tint(0xE3C683), 6, "M30 91 L70 91");
    }

    private void dune(Pen pen) {
        pen.fill(tint(0xEBCB88), "M0 76 C24 70 30 44 50 44 C68 44 76 70 100 76 Z");
        pen.fill(tint(0xDDB56B), "M50 44 C68 44 76 70 100 76 L48 76 C62 64 42 54 50 44 Z");
    }

    private void pyramid(Pen pen) {
        pen.fill(tint(0xEBC376), "M50 24 L62 82 L8 78 Z");
        pen.fill(tint(0xCF9F52), "M50 24 L92 74 L62 82 Z");
    }

    private void crystals(Pen pen) {
        pen.fill(tint(0x7CC4EA), "M36 84 L16 58 L18 42 L33 48 L48 84 Z");
        pen.fill(tint(0xE59BDB), "M54 84 L70 50 L85 46 L86 61 L66 84 Z");
        pen.fill(tint(0xB69BF2), "M40 84 L36 32 L50 14 L50 84 Z");
        pen.fill(tint(0x9271E0), "M50 14 L64 32 L60 84 L50 84 Z");
        pen.stroke(tint(0xB3A9CF), 7, "M26 86 L76 86");
    }

    private void cave(Pen pen) {
        pen.fill(tint(0xB3A9CF), "M4 82 L16 48 L38 28 L64 32 L86 54 L96 82 Z");
        pen.fill(tint(0x4A4069), "M33 82 C33 44 67 44 67 82 Z");
    }

    private void mountain(Pen pen) {
        pen.fill(tint(0xA9BAD6), "M48 18 L96 86 L2 86 Z");
        pen.fill(tint(0x8CA0C3), "M48 18 L96 86 L58 86 Z");
        pen.fill(tint(SNOW), "M48 18 L66 44 L56 40 L49 49 L41 40 L30 45 Z");
    }

    private void cloud(Pen pen) {
        pen.stroke(tint(SNOW), 20, "M22 62 L78 62");
        pen.disc(tint(SNOW), 42, 50, 17);
        pen.disc(tint(SNOW), 62, 54, 13);
    }

    int tint(int rgb) {
        return dark ? mix(rgb, NIGHT, 0.45f) : rgb;
    }

    static int mix(int rgb, int other, float share) {
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            mixed |= Math.round((rgb >> shift & 0xFF) * (1 - share) + (other >> shift & 0xFF) * share) << shift;
        }
        return mixed;
    }
}
