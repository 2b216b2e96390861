package minesweeper.e2e.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/**
 * The running game, as a player sees and handles it. A board is written as its rows with spaces between them: a digit
 * for an opened cell (a pushed one looks like 0), ? covered, F flag, Q question mark, * mine, X the mine that was hit, W
 * a wrong flag, S a cell marked as safe, and ~ for a cell that is veiled or out of sight.
 */
public final class Window {
    public static final String TITLE = "Minesweeper";
    private static final int FOLLOW_THROUGH_MS = 400;
    private static final String PAUSED = "[~ ]+";

    private final Desktop desktop;
    private final Process process;
    private final Path messages;
    private boolean ending;

    Window(Desktop desktop, ProcessBuilder program, Path messages) throws IOException {
        this.desktop = desktop;
        this.messages = messages;
        process = desktop.spawn(program.redirectOutput(Redirect.DISCARD).redirectError(messages.toFile()));
    }

    public long pid() {
        return process.pid();
    }

    boolean isRunning() {
        return process.isAlive();
    }

    /** Returns the whole lines written to standard error so far. */
    List<String> messages() throws IOException {
        String text = new String(Files.readAllBytes(messages), StandardCharsets.UTF_8);
        assertTrue(ending || process.isAlive(), () -> "The game has died: " + text);
        return text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
    }

    /** Returns the rest of each trace line of a kind, such as {@code notice}. */
    public List<String> traces(String kind) throws IOException {
        String start = "trace " + kind + " ";
        return messages().stream()
                .filter(line -> line.startsWith(start))
                .map(line -> line.substring(start.length()))
                .toList();
    }

    /** Waits for a trace line beyond the given number of its kind, and returns the latest. */
    public String awaitTrace(String kind, int before) throws Exception {
        List<String> lines = Wait.until("trace " + kind, () -> traces(kind), all -> all.size() > before);
        return lines.get(lines.size() - 1);
    }

    public Grid grid() throws Exception {
        return Grid.parse(awaitTrace("board", 0));
    }

    public Grid awaitGrid(Predicate<Grid> wanted) throws Exception {
        return Wait.until("another board", this::grid, wanted);
    }

    /** Reads the active board at a moment when it is not being drawn. */
    public String cells() throws Exception {
        return Wait.until(
                        "a still board", this::lookTwice, looks -> looks.get(0).equals(looks.get(1)))
                .get(0);
    }

    public void awaitCells(String expected) throws Exception {
        Wait.untilEquals(expected, () -> sight().cells());
    }

    public String awaitCellsLike(String pattern) throws Exception {
        return Wait.until(pattern, this::cells, cells -> cells.matches(pattern));
    }

    public void awaitCell(int x, int y, String pattern) throws Exception {
        Wait.until(
                pattern + " at " + x + "," + y,
                () -> String.valueOf(sight().cell(x, y)),
                cell -> cell.matches(pattern));
    }

    public void awaitPause() throws Exception {
        awaitCellsLike(PAUSED);
    }

    public String minesLeft() throws Exception {
        return sight().counter(-1);
    }

    public int seconds() throws Exception {
        return Integer.parseInt(Wait.until("the clock", this::stillClock, digits -> digits.matches("\\d+")));
    }

    public void awaitSeconds(int least) throws Exception {
        Wait.until("second " + least, this::seconds, shown -> shown >= least);
    }

    /** Moves to a cell, and there does what xdotool's commands say. */
    public void at(int x, int y, String commands) throws Exception {
        desktop.xdotool(grid().aim(x, y) + " " + commands);
    }

    public void click(int x, int y) throws Exception {
        at(x, y, "mousedown 1 mouseup 1");
    }

    /** Clicks a covered cell, and returns the board once it has opened. */
    public String open(int x, int y) throws Exception {
        click(x, y);
        awaitCell(x, y, "[\\dX]");
        // After a loss, the mark on a better guess can hide a cell.
        return Wait.until(
                "the release",
                this::cells,
                cells -> cells.contains("X") || !cells.contains("~") && !isPushed(cells.split(" "), x, y));
    }

    public void rightClick(int x, int y) throws Exception {
        at(x, y, "mousedown 3 mouseup 3");
    }

    public void press(String keys) throws Exception {
        desktop.press(keys);
    }

    /** Presses keys that make another tab the active one, or move the board, and waits for that. */
    public void switchBy(String keys) throws Exception {
        int before = traces("board").size();
        press(keys);
        awaitTrace("board", before);
    }

    /** Answers the first question for a name. */
    public void enterName(String name) throws Exception {
        clickTraced("prompt", 0);
        desktop.settledTitle();
        desktop.type(name);
        press("Return");
    }

    /** Waits until a click no longer counts as one that was on its way when a game ended. */
    public void awaitFollowThrough() throws InterruptedException {
        Thread.sleep(FOLLOW_THROUGH_MS);
    }

    /** Clicks the place that a trace line gives, once there are more such lines than before. */
    public void clickTraced(String kind, int before) throws Exception {
        desktop.xdotool("mousemove " + awaitTrace(kind, before).replaceAll("[xy]=", "") + " click 1");
    }

    public void exit() throws Exception {
        ending = true;
        press("ctrl+q");
        awaitExit();
    }

    /** For a game that has something which it cannot write. */
    public void askToExit() throws Exception {
        press("ctrl+q");
        desktop.awaitFocus("Not Saved Yet");
    }

    public void exitLosingGames() throws Exception {
        askToExit();
        ending = true;
        press("alt+x");
        awaitExit();
    }

    private void awaitExit() throws InterruptedException {
        assertTrue(process.waitFor(Wait.PATIENCE.toSeconds(), TimeUnit.SECONDS), "The game does not exit");
        assertEquals(0, process.exitValue());
    }

    /** Ends the game as {@code kill -9} does. */
    public void kill() throws InterruptedException {
        ending = true;
        process.destroyForcibly().waitFor();
    }

    /** A pushed cell looks like a 0, but a real 0 has no covered neighbour. */
    private static boolean isPushed(String[] rows, int x, int y) {
        var around = new StringBuilder();
        for (int row = Math.max(0, y - 1); row <= Math.min(rows.length - 1, y + 1); row++) {
            around.append(rows[row], Math.max(0, x - 1), Math.min(rows[row].length(), x + 2));
        }
        return rows[y].charAt(x) == '0' && around.indexOf("?") >= 0;
    }

    private List<String> lookTwice() throws Exception {
        String first = sight().cells();
        desktop.roundTrip();
        return List.of(first, sight().cells());
    }

    private String stillClock() throws Exception {
        String first = sight().counter(1);
        desktop.roundTrip();
        return first.equals(sight().counter(1)) ? first : "changing";
    }

    private Sight sight() throws Exception {
        return new Sight(desktop.screen(), grid());
    }
}
