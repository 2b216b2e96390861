package minesweeper.art;

/** The artwork that both skins share. Digits are drawn too, so that no font can make them thin or lopsided. */
public final class Glyphs {

    private static final String[] DIGITS = {
        "M50 25 C71 25 71 75 50 75 C29 75 29 25 50 25",
        "M39 35 L52 26 L52 74 M39 74 L64 74",
        "M35 37 C36 22 65 22 65 39 C65 52 44 60 35 74 L66 74",
        "M36 32 C42 22 64 23 64 37 C64 46 55 49 48 49 C57 49 66 52 66 61 C66 77 40 78 34 67",
        "M59 74 L59 26 L31 61 L69 61",
        "M63 26 L39 26 L37 48 C48 41 66 44 66 59 C66 77 41 78 35 68",
        "M62 29 C48 20 34 30 34 54 C34 68 40 75 50 75 C60 75 66 68 66 59 C66 41 37 40 34 57",
        "M34 26 L66 26 L45 74",
        "M50 48 C31 46 32 25 50 25 C68 25 69 46 50 48 C28 50 29 75 50 75 C71 75 72 50 50 48",
        "M38 71 C52 80 66 70 66 46 C66 32 60 25 50 25 C40 25 34 32 34 41 C34 59 63 60 66 43"
    };

    private static final String TEN = "M23 33 L31 26 L31 74";
    private static final String ELEVEN = "M29 33 L38 26 L38 74 M55 33 L64 26 L64 74";

    private static final String ARROW = "M4 4 L4 76 L22 60 L34 88 L47 82 L35 55 L58 55 Z";

    private Glyphs() {}

    /** Draws a number up to 19. Two digits are as tall as one, but narrower, and the first is a bare stroke. */
    public static void number(Pen pen, int number, int rgb, float weight) {
        if (number < DIGITS.length) {
            pen.stroke(rgb, weight, DIGITS[number]);
        } else {
            float thinner = 0.8f * weight;
            pen.stroke(rgb, thinner, number == 11 ? ELEVEN : TEN);
            if (number != 11) {
                pen.narrowed(0.8f, 61).stroke(rgb, thinner, DIGITS[number % 10]);
            }
        }
    }

    /** Draws a digit or a minus sign for a {@link Readout}. */
    public static void numeral(Pen pen, char sign, int rgb) {
        pen.part(-34, -12, 124).stroke(rgb, 8, sign == '-' ? "M37 52 L63 52" : DIGITS[sign - '0']);
    }

    public static void questionMark(Pen pen, int rgb, float weight) {
        pen.stroke(rgb, weight, "M37 37 C38 22 63 22 63 37 C63 48 50 47 50 57");
        pen.disc(rgb, 50, 74, weight * 0.62f);
    }

    public static void flag(Pen pen, int cloth, int pole) {
        pen.stroke(pole, 6, "M57 24 L57 72");
        pen.fill(pole, "M28 79 L32 72 L46 67 L66 67 L73 72 L76 79 Z");
        pen.fill(cloth, "M60 18 L60 55 L23 37 Z");
    }

    /** Draws a flag without a foot, which in a light colour would be taken for a 1. */
    public static void banner(Pen pen, int cloth, int pole) {
        pen.stroke(pole, 7, "M29 20 L29 82");
        pen.fill(cloth, "M32 19 C48 12 60 28 78 21 L78 54 C60 61 48 45 32 52 Z");
    }

    public static void mine(Pen pen, int body, int shine) {
        pen.stroke(body, 7, "M50 17 L50 83 M17 50 L83 50 M28 28 L72 72 M72 28 L28 72");
        pen.disc(body, 50, 50, 24);
        pen.disc(shine, 42, 42, 6);
    }

    public static void cross(Pen pen, int rgb) {
        pen.stroke(rgb, 8, "M20 20 L80 80 M80 20 L20 80");
    }

    /** Draws eyes and mouth, for a head of radius 36 in the middle of the grid. */
    public static void expression(Pen pen, Mood mood, int ink) {
        switch (mood) {
            case SMILING -> {
                pen.disc(ink, 38, 42, 4.5f);
                pen.disc(ink, 62, 42, 4.5f);
                pen.stroke(ink, 4, "M33 59 C40 73 60 73 67 59");
            }
            case WORRIED -> {
                pen.disc(ink, 38, 41, 5.5f);
                pen.disc(ink, 62, 41, 5.5f);
                pen.ring(ink, 4, 50, 65, 7.5f);
            }
            case WON -> {
                pen.stroke(ink, 3.5f, "M17 41 L26 36 L74 36 L83 41");
                pen.fill(ink, "M26 36 L48 36 C48 57 26 57 26 36 Z M52 36 L74 36 C74 57 52 57 52 36 Z");
                pen.stroke(ink, 4, "M35 63 C43 73 59 73 66 61");
            }
            case LOST -> {
                pen.stroke(ink, 3.5f, "M32 36 L43 47 M43 36 L32 47 M57 36 L68 47 M68 36 L57 47");
                pen.stroke(ink, 4, "M35 69 C42 57 58 57 65 69");
            }
        }
    }

    /** Draws the mouse's arrow, with its tip at 4,4. */
    public static void pointer(Pen pen) {
        pen.fill(0xFFFFFF, ARROW);
        pen.stroke(0x000000, 6, ARROW);
    }
}
