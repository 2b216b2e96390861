package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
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
    private static final int MOST_CLICKS = 12;
    private static final int LONGEST_DELAY_MS = 500;
    private static final int LONGEST_REST_MS = 300;
    private static final long PROMISED_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
    private static final int WIDTH = 6;

    @RegisterExtension
    final Player player = new Player();

    /** The games of the present life, each from the moment when its end showed on the screen. */
    private final List<Ending> endings = new ArrayList<>();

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
            Instant born = Instant.now().truncatedTo(ChronoUnit.SECONDS);
            long killedAt = playUntilKilled(window, new Random(random.nextLong()));
            List<Ending> due = endings.stream()
                    .filter(game -> killedAt - game.seenAt() >= PROMISED_NANOS)
                    .toList();

            window = player.launch();
            List<Row> before = history;
            // The restored tab may store its game only now.
            history = Wait.until(
                    due + " after kill " + kill,
                    player::history,
                    games -> holds(games.stream().skip(before.size()), born, due));
            assertTrue(history.containsAll(before), "Earlier games are gone after kill " + kill);
            assertEquals("ok", integrity(), "After kill " + kill);
            promised += due.size();
            System.out.printf("Kill %d: %d games were due, %d are stored%n", kill, promised, history.size());
        }
        assertNotEquals(0, promised, "No game was played to its end");
    }

    private long playUntilKilled(Window window, Random random) throws Exception {
        var clicks = new CountDownLatch(random.nextInt(MOST_CLICKS));
        int delayMs = random.nextInt(LONGEST_DELAY_MS);
        endings.clear();
        window.press("F2");
        window.awaitCellsLike("[? ]+");
        ExecutorService hands = Executors.newSingleThreadExecutor();
        Future<?> playing = hands.submit(() -> {
            while (true) {
                playOneGame(window, random, clicks);
            }
        });
        // The hands give up by themselves, and say what they were waiting for.
        while (!clicks.await(10, TimeUnit.MILLISECONDS)) {
            if (playing.isDone()) {
                playing.get();
            }
        }
        Thread.sleep(delayMs);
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

    private void playOneGame(Window window, Random random, CountDownLatch untilKill) throws Exception {
        String cells = window.awaitCellsLike("[? ]+").replace(" ", "");
        int clicks = 0;
        while (cells.contains("?") && !cells.contains("X")) {
            int cell = random.nextInt(cells.length());
            if (cells.charAt(cell) == '?') {
                untilKill.countDown();
                cells = window.open(cell % WIDTH, cell / WIDTH).replace(" ", "");
                clicks++;
            }
        }
        endings.add(new Ending(cells.contains("X") ? "lost" : "won", clicks, System.nanoTime()));
        Thread.sleep(random.nextInt(LONGEST_REST_MS));
        window.press("F2");
    }

    private static boolean holds(Stream<Row> added, Instant since, List<Ending> due) {
        return added.filter(game -> !Instant.parse(game.date()).isBefore(since))
                .map(game -> game.result() + game.left())
                .limit(due.size())
                .toList()
                .equals(due.stream().map(game -> game.result() + game.clicks()).toList());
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
