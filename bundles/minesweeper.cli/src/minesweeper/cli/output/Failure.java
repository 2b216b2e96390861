package minesweeper.cli.output;

/** Bad input or a job that could not be done. The message is for the user. */
public final class Failure extends Exception {
    public Failure(String message) {
        super(message);
    }
}
