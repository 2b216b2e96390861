package minesweeper.formats.replays;

/** How the files that we write name us. */
public final class Program {
    public static final String NAME = "Minesweeper Workbench";

    private Program() {}

    public static String version() {
        return System.getProperty("minesweeper.version", "unknown");
    }
}
