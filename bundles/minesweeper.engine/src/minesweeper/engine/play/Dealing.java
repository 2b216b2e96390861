package minesweeper.engine.play;

/** The name of a way of dealing. It is no enum, since plug-ins add their own. */
public record Dealing(String id) {
    public static final Dealing SAFE = new Dealing("safe");
    public static final Dealing OPENING = new Dealing("opening");
    public static final Dealing NO_GUESS = new Dealing("no-guess");

    /** The mines came from a file. */
    public static final Dealing GIVEN = new Dealing("given");

    @Override
    public String toString() {
        return id;
    }
}
