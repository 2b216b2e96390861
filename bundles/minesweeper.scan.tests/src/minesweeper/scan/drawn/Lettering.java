package minesweeper.scan.drawn;

import java.awt.Font;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.util.List;
import java.util.Map;

/** The digits of one made-up skin: from a font, or drawn with a pen, in round or blocky forms. */
final class Lettering {
    private static final Map<Character, List<String>> ROUND = Map.of(
            '0', List.of("M50 0 C8 0 8 100 50 100 C92 100 92 0 50 0"),
            '1', List.of("M26 20 L52 0 52 100 M25 100 L78 100", "M28 22 L56 0 56 100", "M50 0 L50 100"),
            '2', List.of("M20 22 C22 -8 80 -8 80 27 C80 54 38 70 20 100 L82 100"),
            '3',
                    List.of(
                            "M22 12 C34 -8 78 -5 78 23 C78 42 60 48 46 48 C64 48 82 54 82 73 C82 106 30 108 18 85",
                            "M22 0 L78 0 46 40 C98 38 90 128 18 88"),
            '4', List.of("M68 100 L68 0 12 72 88 72", "M36 0 L16 66 88 66 M68 20 L68 100"),
            '5', List.of("M76 0 L28 0 24 45 C46 31 82 37 82 68 C82 106 32 108 20 87"),
            '6',
                    List.of(
                            "M74 6 C46 -12 18 8 18 58 C18 88 30 100 50 100 C70 100 82 88 82 68 C82 31 24 29 18 64",
                            "M62 0 C30 20 18 50 18 68 C18 110 82 110 82 68 C82 31 24 29 18 64"),
            '7', List.of("M18 0 L82 0 40 100"),
            '8', List.of("M50 46 C12 42 14 0 50 0 C86 0 88 42 50 46 C6 50 8 100 50 100 C92 100 94 50 50 46"),
            '?', List.of("M24 22 C26 -8 76 -8 76 22 C76 44 50 44 50 64 M50 98 L50 100"));
    private static final Map<Character, List<String>> BLOCKY = Map.of(
            '0', List.of("M20 0 L80 0 80 100 20 100 Z"),
            '1',
                    List.of(
                            "M28 26 L50 4 50 100 M26 100 L74 100",
                            "M30 12 L50 0 50 100 M24 100 L76 100",
                            "M34 0 L52 0 52 100"),
            '2',
                    List.of(
                            "M18 16 L26 0 74 0 82 12 82 32 24 72 18 84 18 100 82 100",
                            "M20 0 L80 0 80 50 20 50 20 100 80 100",
                            "M18 14 L28 0 72 0 82 12 82 38 72 50 28 56 18 70 18 100 82 100"),
            '3',
                    List.of(
                            "M18 0 L74 0 82 12 82 38 72 50 82 62 82 88 74 100 18 100 M42 50 L72 50",
                            "M20 0 L80 0 80 100 20 100 M34 50 L80 50"),
            '4',
                    List.of(
                            "M36 0 L18 50 84 50 M72 0 L72 100",
                            "M20 0 L20 56 80 56 M80 0 L80 100",
                            "M68 100 L68 0 56 0 16 56 16 68 86 68"),
            '5', List.of("M82 0 L18 0 18 48 74 48 82 60 82 88 74 100 18 100", "M80 0 L20 0 20 46 80 46 80 100 20 100"),
            '6',
                    List.of(
                            "M74 0 L26 0 18 12 18 88 26 100 74 100 82 88 82 60 74 48 18 48",
                            "M80 0 L20 0 20 100 80 100 80 48 20 48"),
            '7', List.of("M18 0 L82 0 82 26 52 100", "M20 0 L80 0 80 100", "M18 14 L18 0 82 0 82 20 46 62 46 100"),
            '8',
                    List.of(
                            "M26 0 L74 0 82 12 82 38 72 50 82 62 82 88 74 100 26 100 18 88 18 62 28 50 18 38 18 12 Z M28 50 L72 50",
                            "M20 0 L80 0 80 100 20 100 Z M20 50 L80 50"),
            '?', List.of("M24 20 L32 0 68 0 76 12 76 32 50 52 50 64 M50 99 L50 100"));

    private static final Map<String, String> FLAG_LETTERS = Map.of(
            "F", "M80 0 L24 0 24 100 M24 48 L70 48",
            "P", "M24 100 L24 0 52 0 C92 0 92 54 52 54 L24 54",
            "!", "M50 0 L50 58 M50 98 L50 100");

    private final Dice dice;
    private final Font font;
    private final boolean blocky;
    private final double weight;
    private final double height;
    private final double stretch;

    /** Takes one of the fonts, or a pen if there are none or chance has it so. */
    Lettering(Dice dice, List<Font> fonts, boolean classic) {
        this.dice = dice;
        blocky = dice.chance(classic ? 0.65 : 0.15);
        font = blocky || fonts.isEmpty() || dice.chance(0.15) ? null : dice.oneOf(fonts);
        weight = blocky ? dice.between(classic ? 18 : 12, 29) : dice.between(11, 28);
        height = classic || blocky ? dice.between(54, 72) : dice.between(28, 76);
        stretch = blocky ? dice.between(0.9, 1.5) : dice.between(0.85, 1.25);
    }

    Shape of(String text) {
        Shape shape;
        if (font == null && ROUND.containsKey(text.charAt(0)) && text.length() == 1) {
            String skeleton = dice.oneOf((blocky ? BLOCKY : ROUND).get(text.charAt(0)));
            shape = Outlines.stroked(Outlines.path(skeleton, dice, blocky ? 1 : 3), weight, !blocky);
        } else if (font == null && FLAG_LETTERS.containsKey(text)) {
            shape = Outlines.stroked(Outlines.path(FLAG_LETTERS.get(text), dice, 1), weight, !blocky);
        } else {
            Font face = font == null ? new Font(Font.SANS_SERIF, Font.BOLD, 100) : font;
            shape = face.createGlyphVector(new FontRenderContext(null, true, true), text)
                    .getOutline();
        }
        return Outlines.centred(shape, text.length() > 1 ? Math.min(height, 45) : height, stretch);
    }
}
