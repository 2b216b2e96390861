package minesweeper.art.skins;

import java.util.List;

/** The Modern skin's colours. Each number has a contrast of at least 4.5:1 on the floor. */
public record ModernPalette(int panel, int cover, int floor, int ink, int flag, List<Integer> numbers) {
    private static final ModernPalette LIGHT = new ModernPalette(
            0xE4E9F1,
            0xA9BCD9,
            0xFAFBFD,
            0x1F2937,
            0xC8102E,
            List.of(
                    0x1D5FD6, 0x15783B, 0xCC2430, 0x5B34B8, 0x9A4A08, 0x0B7180, 0x1F2937, 0x5F6B7C, 0xA3199B, 0x5C6B00,
                    0xB8185A, 0x12408F));
    private static final ModernPalette DARK = new ModernPalette(
            0x2A303B,
            0x4D5A72,
            0x1A1E26,
            0xE8ECF3,
            0xFF8585,
            List.of(
                    0x6FB0FF, 0x5FD38A, 0xFF8080, 0xBDA2FF, 0xF5B35C, 0x4FD1DB, 0xE8ECF3, 0xA3AEBF, 0xF291EA, 0xCBDB57,
                    0xFF9DBE, 0xA9D4FF));

    public static ModernPalette of(boolean dark) {
        return dark ? DARK : LIGHT;
    }

    ModernPalette withGrounds(int otherPanel, int otherCover, int otherFloor) {
        return new ModernPalette(otherPanel, otherCover, otherFloor, ink, flag, numbers);
    }
}
