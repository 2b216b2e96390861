package minesweeper.share.picture;

/** The colours around a shared board. */
public record Theme(int ground, int plate, int text, int quietText) {
    public static Theme of(boolean dark) {
        return dark
                ? new Theme(0x14171D, 0x232833, 0xE8ECF3, 0xA9B3C4)
                : new Theme(0xF6F7F9, 0xE9ECF1, 0x1F2937, 0x4B5563);
    }
}
