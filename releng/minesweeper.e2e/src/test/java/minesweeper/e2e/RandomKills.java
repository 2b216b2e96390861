package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Row;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Kills the game at random moments of play. It takes minutes, so only releng/crash-test runs it. */
class RandomKills {
    private static final int KILLS = Integer.getInteger("minesweeper.kills", 100);
    private static final long SEED = Long.getLong("minesweeper.seed", 1);
    private static final int LONGEST_LIFE_MS = 2500;
    private static final int LONGEST_REST_MS = 300;
    private static final long PROMISED_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
    private static final int WIDTH = 6;

    @RegisterExtension
    final Player player = new Player();

    /** The games of the present life, each from the moment when its end showed on the screen. */
    private final List<Ending> endings = new ArrayList<>();

    private int restarts;

    private record Ending(String result, int clicks, long seenAt) {}

    @Test
    void noKillDamagesTheDatabaseOrLosesAGameThatEnded200MillisecondsBefore() throws Exception {
        // Confetti would hide the end of a game.
        player.prefer("animations", "false");
        var random = new Random(SEED);
        Window window = player.play(WIDTH + "x5/3");
        List<Row> history = List.of();
        int promised = 0;
        for (int kill = 1; kill <= KILLS; kill++) {
            long killedAt = playUntilKilled(window, random.nextInt(LONGEST_LIFE_MS), new Random(random.nextLong()));
            List<Ending> due = endings.stream()
                    .filter(game -> killedAt - game.seenAt() >= PROMISED_NANOS)
                    .toList();

            window = player.launch();
            List<Row> before = history;
            history = historyOnceSettled(window);
            assertEquals("ok", integrity(), "After kill " + kill);
            assertEquals(before, history.stream().limit(before.size()).toList(), "After kill " + kill);
            assertKept(due, history.subList(before.size(), history.size()), kill);
            promised += due.size();
            System.out.printf("Kill %d: %d games were due, %d are stored%n", kill, promised, history.size());
        }
        assertNotEquals(0, promised, "No game was played to its end");
    }

    private long playUntilKilled(Window window, int lifeMs, Random random) throws Exception {
        endings.clear();
        window.press("F2");
        window.awaitCellsLike("[? ]+");
        ExecutorService hands = Executors.newSingleThreadExecutor();
        Future<?> playing = hands.submit(() -> {
            while (true) {
                playOneGame(window, random);
            }
        });
        Thread.sleep(lifeMs);
        long killedAt = System.nanoTime();
        if (playing.isDone()) {
            playing.get();
        }
        hands.shutdownNow();
        window.kill();
        assertTrue(hands.awaitTermination(1, TimeUnit.MINUTES));
        // The game may have died with a button or key down.
        player.desktop().xdotool("mouseup 1 keyup F2");
        return killedAt;
    }

    private void playOneGame(Window window, Random random) throws Exception {
        String cells = window.awaitCellsLike("[? ]+").replace(" ", "");
        int clicks = 0;
        while (cells.contains("?") && !cells.contains("X")) {
            int cell = random.nextInt(cells.length());
            if (cells.charAt(cell) == '?') {
                cells = window.open(cell % WIDTH, cell / WIDTH).replace(" ", "");
                clicks++;
            }
        }
        endings.add(new Ending(cells.contains("X") ? "lost" : "won", clicks, System.nanoTime()));
        Thread.sleep(random.nextInt(LONGEST_REST_MS));
        window.press("F2");
    }

    /** Returns the history when it holds the game in the restored tab too, if that had ended. */
    private List<Row> historyOnceSettled(Window window) throws Exception {
        player.open("2x1/1 *.");
        window.click(0, 0);
        // Games are stored in order, so all others are there once this marker is.
        int markers = ++restarts;
        List<Row> all = Wait.until(
                "the marker game",
                player::history,
                games -> games.stream().filter(game -> game.width() != WIDTH).count() == markers);
        window.switchBy("ctrl+w");
        window.awaitGrid(grid -> grid.width() == WIDTH);
        return all.stream().filter(game -> game.width() == WIDTH).toList();
    }

    private void assertKept(List<Ending> due, List<Row> added, int kill) {
        List<String> expected =
                due.stream().map(game -> game.result() + " in " + game.clicks()).toList();
        List<String> stored =
                added.stream().map(game -> game.result() + " in " + game.left()).toList();
        assertEquals(expected, stored.stream().limit(expected.size()).toList(), "After kill " + kill);
    }

    private String integrity() throws SQLException {
        try (Connection database = DriverManager.getConnection(
                        "jdbc:sqlite:" + player.home().resolve("games.db"));
                ResultSet verdict = database.createStatement().executeQuery("PRAGMA integrity_check")) {
            verdict.next();
            return verdict.getString(1);
        }
    }
}
