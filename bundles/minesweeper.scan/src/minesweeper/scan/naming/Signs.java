package minesweeper.scan.naming;

/** What a cell is read as: a number from 0 to 8, or one of these. */
public final class Signs {
    public static final byte COVERED = 9;
    public static final byte FLAG = 10;

    /** A mine that is shown after the game. */
    public static final byte MINE = 11;

    /** Each sign's character, at its own index. */
    public static final String CHARACTERS = "012345678?F*";

    static final int COUNT = 12;

    private Signs() {}
}
