package minesweeper.cli;

/** Bad input or a job that could not be done. The message is for the user. */
final class Failure extends Exception {
    Failure(String message) {
        super(message);
    }
}
