package minesweeper.formats;

import java.util.List;

/** One board and one position on it, in every form of text that others write. */
public final class OtherForms {
    public static final String BOARD = "4x3/2\n.*..\n....\n...*\n";
    public static final String POSITION = "4x3/2\n1F10\n1121\n00??\n";

    private static final String KEYS =
            "# MINESWEEPER-BOARD v0.1\n# Render: ascii\ncomment: a: b\nrows: 3\ncolumns: 4\nmines: 2\n";
    private static final String REAL = "[real]\n1*10\n# A comment\n1121\n001*\n";

    public static final String BOTH = KEYS + REAL + "[view]\n1F10\n1121\n00UX\n";

    /** Of Tatham's Mines, with its last move undone. */
    public static final String SAVE = """
            SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
            VERSION :1:1
            GAME    :5:Mines
            PARAMS  :5:4x3n2
            CPARAMS :5:4x3n2
            DESC    :8:0,2,mf81
            PRIVDESC:4:mf81
            UI      :2:D0
            NSTATES :1:5
            STATEPOS:1:4
            MOVE    :4:O0,2
            MOVE    :4:F1,0
            MOVE    :4:C0,1
            MOVE    :4:O3,0
            """;

    public static final List<String> BOARDS = List.of(
            ".*..\n....\n...*\n",
            "3 4\n.*..\n....\n...*\n0 0\n",
            "4x3\n. * . .\n. . . .\n. . . *\n",
            "Board:\n0*00\n0000\n000*\n",
            "Field #1:\n1*10\n1121\n001*\n",
            "4x3/2\n1*1.\n1121\n..1*\n",
            "[[1, -1, 1, 0],\n [1, 1, 2, 1],\n [0, 0, 1, -1]]\n",
            "1 9 1 0\n1 1 2 1\n0 0 1 9\n",
            "04 03 00 02 01 00 03 02\n",
            "0403000201000302\n",
            "4x3:0,2,u401\n",
            "https://example.org/mines.html#4x3:0,2,mf81\n",
            "https://example.org/?b=43&m=808\n",
            "```\n|| :one: || || :boom: || :one: :zero:\n||:one:||||:one:||||:two:||||:one:||\n:zero::zero::one:||:x:||\n```\n",
            "||1️⃣||||💣||||1️⃣||||🟦||\n||1️⃣||||1️⃣||||2️⃣||||1️⃣||\n||⬛||||⬛||||1️⃣||||💥||\n",
            "   A B C D\n1 |. * . .|\n2 |. . . .|\n3 |. . . *|\n",
            SAVE,
            KEYS + REAL,
            BOTH);

    public static final List<String> POSITIONS = List.of(
            "4x3x2\n1F10\n1121\n00H?\n",
            "4x3x2\n1O10\n1121beyond\n00Hz\nnotes\n",
            "https://example.org/index.html?mode=1&analysis=aeadaaacb2emcT&more\n",
            "https://example.org/index.html?b=75&m=0808888&board=4x3x2&analysis=aeadaaacb2emcT\n",
            "2\n  0 1 2 3\n0 1 F 1 0\n1 1 1 2 1\n2 0 0 . ?\n",
            "Mines: 2\n   a   b   c   d\n +---+---+---+---+\n3| 1 | F | 1 | 0 |3\n +---+---+---+---+\n2| 1 | 1 | 2 | 1 |2\n"
                    + " +---+---+---+---+\n1| 0 | 0 | # | # |1\n +---+---+---+---+\n   a   b   c   d\n",
            "4x3/2\n┌─┬─┬─┬─┐\n│1│F│1│0│\n├─┼─┼─┼─┤\n│1│1│2│1│\n├─┼─┼─┼─┤\n│0│0│ │ │\n└─┴─┴─┴─┘\n",
            "2 mines\n| | 1 | 2 | 3 | 4 |\n|-|:-:|---|---|---|\n| A | 1 | F | 1 | 0 |\n| B | 1 | 1 | 2 | 1 |\n| C | 0 | 0 | - | - |\n",
            "2\n1 ! 1 0\n1 1 2 1\n0 0 x x\n",
            "4x3/2\n1F1.\n1121\n..??\n",
            "4x3/2\n1F10\n1121\n00..\n",
            "4x3/2\n1,F,1,0\n1,1,2,1\n0,0,■,■\n",
            "4 3 2\n1\tF\t1\t0\n1\t1\t2\t1\n0\t0\t_\t_\n",
            "Mines: 2\n----\n1*1.\n1121\n..##\n",
            "1F10\n1121\n00--\n2 mines\n",
            "雷数：2\n1️⃣🚩1️⃣0️⃣\n1️⃣1️⃣2️⃣1️⃣\n0️⃣0️⃣⬜⬜\n",
            "2\n[[1,11,1,0],[1,1,2,1],[0,0,12,16]]\n",
            "2\n1, 14, 1, 0\n1, 1, 2, 1\n0, 0, 10, 15\n",
            KEYS + "[view]\n1️⃣❌1️⃣0️⃣\n1️⃣1️⃣2️⃣1️⃣\n0️⃣0️⃣❓💣\n");

    private OtherForms() {}

    /** Two games, with checksums of three bytes. */
    public static byte[] gameSet() {
        FileBuilder set = new FileBuilder().u8(0).u16(3);
        for (int version : new int[] {3, 4}) {
            byte[] game = Fixtures.evf(version, 0);
            set.terminated("game " + version).number(game.length, 4).bytes(game).text("sum");
        }
        return set.build();
    }
}
