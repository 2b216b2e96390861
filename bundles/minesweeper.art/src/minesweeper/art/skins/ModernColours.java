package minesweeper.art.skins;

import java.util.List;

/** The palettes that Modern comes in, each for a light and for a dark window. */
public enum ModernColours {
    BLUE(ModernPalette.of(false), ModernPalette.of(true)),
    GREEN(
            ModernPalette.of(false).withGrounds(0xE2EDDD, 0xA3CD94, 0xFBFDF8),
            ModernPalette.of(true).withGrounds(0x26322A, 0x3B5C45, 0x171F1A)),
    SAND(
            ModernPalette.of(false).withGrounds(0xF1E8DA, 0xE2BF8C, 0xFFFCF6),
            ModernPalette.of(true).withGrounds(0x362F28, 0x66513A, 0x211C17)),

    /** Numbers have 7:1, a covered cell 3:1 against an open one, and the panel shows as a line between cells. */
    HIGH_CONTRAST(
            new ModernPalette(
                    0x1B2230,
                    0x7094CE,
                    0xFFFFFF,
                    0x000000,
                    0x7D0000,
                    List.of(
                            0x0030D8, 0x005F1E, 0xB00000, 0x4A0CA8, 0x7A3500, 0x005866, 0x000000, 0x4A4F57, 0x8E0086,
                            0x454F00, 0x9C0044, 0x00246B)),
            new ModernPalette(
                    0xC9D1DE,
                    0x4A66A0,
                    0x000000,
                    0xFFFFFF,
                    0xFFE600,
                    List.of(
                            0x6FB8FF, 0x4DF07A, 0xFF8585, 0xC9ABFF, 0xFFB347, 0x3DE8F0, 0xFFFFFF, 0xB0B8C4, 0xFF8AF5,
                            0xE0F04A, 0xFFA8C5, 0xBFE0FF))),

    /** The numbers differ in lightness too, and stay apart without the cones for red, for green or for blue. */
    COLOUR_BLIND(
            new ModernPalette(
                    0xE4E9F1,
                    0xA9BCD9,
                    0xFFFFFF,
                    0x1F2937,
                    0x940000,
                    List.of(
                            0x1F6DF3, 0x6B7A58, 0x940000, 0x874498, 0xB85B00, 0x095650, 0x000A16, 0x421C52, 0x6D017F,
                            0x7B7035, 0x86033E, 0x3A4AAF)),
            new ModernPalette(
                    0x2A303B,
                    0x4D5A72,
                    0x12151B,
                    0xE8ECF3,
                    0xFFC247,
                    List.of(
                            0x2A91EF, 0xAFFFB4, 0xDB6461, 0xBDB8E6, 0xA17A13, 0x41D5AE, 0xFFFFFF, 0xF2AF6B, 0xD94DBD,
                            0xD8E25D, 0xD282B2, 0xC6E2F4)));

    private final ModernPalette light;
    private final ModernPalette dark;

    ModernColours(ModernPalette light, ModernPalette dark) {
        this.light = light;
        this.dark = dark;
    }

    public ModernPalette palette(boolean isDark) {
        return isDark ? dark : light;
    }
}
