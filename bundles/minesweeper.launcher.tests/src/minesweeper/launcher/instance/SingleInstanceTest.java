package minesweeper.launcher.instance;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import minesweeper.launcher.instance.SingleInstance.Claim;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SingleInstanceTest {
    private static final Duration PATIENT = Duration.ofSeconds(30);

    @TempDir
    Path home;

    private final List<List<String>> received = new CopyOnWriteArrayList<>();

    @Test
    void aSecondLaunchHandsItsRequestToTheFirst() throws Exception {
        List<String> request = List.of("level=9x9/10", "file=/棋盘 one\ntwo.txt");
        try (var first = new SingleInstance(home);
                var second = new SingleInstance(home)) {
            assertEquals(Claim.OURS, first.claim(List.of(), received::add, PATIENT));
            assertEquals(Claim.HANDED_OVER, second.claim(request, ignored -> {}, PATIENT));
        }
        assertEquals(List.of(request), received);
    }

    @Test
    void filesLeftByAKilledHolderDoNotStopTheNextLaunch() throws Exception {
        Files.writeString(home.resolve("window.lock"), "");
        Files.writeString(
                home.resolve("window.address"),
                home.resolve("gone/minesweeper.socket").toString());
        try (var next = new SingleInstance(home)) {
            assertEquals(Claim.OURS, next.claim(List.of(), received::add, PATIENT));
        }
    }

    @Test
    void aHolderThatDoesNotAnswerIsGivenUp() throws Exception {
        try (var holder = FileChannel.open(home.resolve("window.lock"), CREATE, WRITE);
                var second = new SingleInstance(home)) {
            holder.lock();
            assertEquals(Claim.NO_ANSWER, second.claim(List.of(), received::add, Duration.ofMillis(100)));
        }
    }

    @Test
    void aFolderThatCannotBeLockedCanStillBePlayedIn() throws Exception {
        try (var instance = new SingleInstance(Files.createFile(home.resolve("a file")))) {
            assertEquals(Claim.OURS, instance.claim(List.of(), received::add, PATIENT));
        }
    }
}
