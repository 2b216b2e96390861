package minesweeper.share.picture;

import java.text.Normalizer;
import java.util.Map;
import java.util.stream.Collectors;
import minesweeper.art.Glyphs;
import minesweeper.art.Pen;

/** Capitals to match the tiles' digits, for a machine without fonts, as servers often are. */
record DrawnTypeface(float weight) implements Typeface {
    /** Each line is a sign, and its strokes for a {@link Pen}. */
    private static final Map<Character, String> STROKES =
            """
            A M34 74 L50 26 L66 74 M40 59 L60 59
            B M36 49 L36 26 L50 26 C67 26 67 49 50 49 L36 49 L36 74 L51 74 C70 74 70 49 50 49
            C M65 31 C27 9 27 91 65 69
            D M35 26 L35 74 L44 74 C74 74 74 26 44 26 Z
            E M64 26 L37 26 L37 74 L64 74 M37 49 L60 49
            F M64 26 L37 26 L37 74 M37 49 L60 49
            G M64 30 C24 10 24 92 65 70 L65 52 L53 52
            H M35 26 L35 74 M65 26 L65 74 M35 49 L65 49
            I M40 26 L60 26 M50 26 L50 74 M40 74 L60 74
            J M62 26 L62 60 C62 79 38 78 36 65
            K M36 26 L36 74 M64 26 L36 55 M47 45 L65 74
            L M37 26 L37 74 L64 74
            M M33 74 L33 26 L50 56 L67 26 L67 74
            N M35 74 L35 26 L65 74 L65 26
            O M50 25 C73 25 73 75 50 75 C27 75 27 25 50 25
            P M36 74 L36 26 L50 26 C70 26 70 53 50 53 L36 53
            Q M50 25 C73 25 73 75 50 75 C27 75 27 25 50 25 M54 63 L67 79
            R M36 74 L36 26 L50 26 C69 26 69 52 50 52 L36 52 M51 52 L65 74
            S M63 30 C40 16 24 42 50 49 C77 57 60 85 35 69
            T M34 26 L66 26 M50 26 L50 74
            U M35 26 L35 58 C35 80 65 80 65 58 L65 26
            V M34 26 L50 74 L66 26
            W M32 26 L39 74 L50 42 L61 74 L68 26
            X M35 26 L65 74 M65 26 L35 74
            Y M34 26 L50 52 L66 26 M50 52 L50 74
            Z M36 26 L64 26 L36 74 L64 74
            . M50 73 L50 74
            , M51 72 L47 81
            : M50 42 L50 43 M50 73 L50 74
            ' M50 25 L50 36
            ! M50 26 L50 57 M50 73 L50 74
            - M41 53 L59 53
            _ M35 78 L65 78
            / M60 24 L40 77
            × M39 42 L61 65 M61 42 L39 65
            % M64 27 L36 73 M37 31 L37 37 M63 63 L63 69
            ( M55 22 C42 38 42 64 55 80
            ) M45 22 C58 38 58 64 45 80
            … M36 73 L36 74 M50 73 L50 74 M64 73 L64 74
            """.lines().collect(Collectors.toMap(line -> line.charAt(0), line -> line.substring(2)));

    /** The side of a sign's grid and the step to the next sign, as shares of the type's size. */
    private static final float GRID = 1.3f;

    private static final float STEP = 0.65f;

    @Override
    public boolean has(int character) {
        char sign = capital(character);
        return sign == ' ' || sign == '?' || sign >= '0' && sign <= '9' || STROKES.containsKey(sign);
    }

    @Override
    public float width(String text, float size) {
        return (float) text.chars().mapToDouble(DrawnTypeface::step).sum() * size;
    }

    @Override
    public void draw(ImageSurface surface, String text, float size, int rgb, float left, float baseline) {
        double x = left;
        for (int i = 0; i < text.length(); i++) {
            double step = step(text.charAt(i)) * size;
            Pen pen = Pen.around(surface, x + step / 2, baseline - 0.28 * GRID * size, GRID * size);
            x += step;
            char sign = capital(text.charAt(i));
            if (STROKES.containsKey(sign)) {
                pen.stroke(rgb, weight, STROKES.get(sign));
            } else if (sign == '?') {
                Glyphs.questionMark(pen, rgb, weight);
            } else if (sign >= '0' && sign <= '9') {
                Glyphs.number(pen, sign - '0', rgb, weight);
            }
        }
    }

    private static double step(int sign) {
        return " .,:'!".indexOf(sign) >= 0 ? STEP / 2 : STEP;
    }

    /** Drops any accent too. */
    private static char capital(int character) {
        return Character.toUpperCase(Normalizer.normalize(Character.toString(character), Normalizer.Form.NFD)
                .charAt(0));
    }
}
