package minesweeper.bench.peers;

/** The least that a Java program can do. */
public final class OneLine {
    private OneLine() {}

    public static void main(String[] args) {
        System.out.println("one line");
    }
}
