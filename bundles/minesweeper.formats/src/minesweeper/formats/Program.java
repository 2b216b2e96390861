package minesweeper.formats;

/** How the files that we write name us. */
final class Program {
    static final String NAME = "Minesweeper Workbench";

    private Program() {}

    static String version() {
        return System.getProperty("minesweeper.version", "unknown");
    }
}
