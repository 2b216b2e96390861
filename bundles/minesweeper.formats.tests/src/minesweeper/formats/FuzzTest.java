package minesweeper.formats;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.Replay;
import minesweeper.formats.Fixtures.Fixture;
import minesweeper.formats.files.GameFiles;
import org.junit.jupiter.api.Test;

/**
 * Seeded mutations of a file in every format: each is read and played, or refused with a message. Set the system
 * property {@code minesweeper.fuzz.seconds} for a long run.
 */
class FuzzTest {
    private static final int LEAST_RUNS = 30_000;
    private static final byte[] TELLING_BYTES = {0, 1, 127, -128, -1, '\n', '\r', ' ', '-', '0', '9', '*', ':', '(', '['
    };

    private final Random random = new Random(1);

    @Test
    void aDamagedFileIsReadOrRefusedAndNeverCrashes() throws FormatException {
        List<Fixture> originals = originals();
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(Long.getLong("minesweeper.fuzz.seconds", 0));
        long runs = 0;
        long accepted = 0;
        for (; runs < LEAST_RUNS || System.nanoTime() < end; runs++) {
            Fixture original = originals.get((int) (runs % originals.size()));
            byte[] bytes = original.bytes();
            for (int changes = 1 + random.nextInt(4); changes > 0 && bytes.length > 0; changes--) {
                bytes = mutated(bytes);
            }
            try {
                accepted += isAccepted(bytes, original.extension()) ? 1 : 0;
            } catch (RuntimeException | Error e) {
                throw new AssertionError(original + " as " + HexFormat.of().formatHex(bytes), e);
            }
        }
        System.out.println("Of " + runs + " mutated files, " + accepted + " were read and the rest refused.");
        assertTrue(accepted > runs / 20 && accepted < runs, "The mutations must reach both outcomes");
    }

    private static List<Fixture> originals() throws FormatException {
        List<Fixture> originals = new ArrayList<>(Fixtures.all());
        Replay game = Fixtures.replay();
        for (String extension : GameFiles.writableExtensions(Shapes.SQUARE)) {
            originals.add(new Fixture("Our " + extension, extension, Games.write(game, extension)));
        }
        for (int seed = 0; seed < 4; seed++) {
            Replay random = RandomGames.of(seed);
            GameFile position = new GameFile.Puzzle(random.recording().play().position());
            originals.add(new Fixture("Game " + seed, "rawvf", Games.write(random, "rawvf")));
            originals.add(new Fixture(
                    "Position " + seed, "txt", GameFiles.encode(position, "txt", GameFiles.DEFAULT_CHARSET)));
        }
        originals.addAll(savedByOthers());
        Stream.concat(OtherForms.BOARDS.stream(), OtherForms.POSITIONS.stream())
                .forEach(text -> originals.add(new Fixture(text, "txt", text.getBytes(StandardCharsets.UTF_8))));
        String message = "> Beat this: b=42&m=8\n> c&amp;s=0,1&beat=7.210";
        originals.add(new Fixture("A time to beat", "txt", message.getBytes(StandardCharsets.UTF_8)));
        originals.add(new Fixture("A set of games", "evfs", OtherForms.gameSet()));
        return originals;
    }

    /** Text as editors and shells save it, and with our own lines as version 1.0.0 spelled them. */
    private static List<Fixture> savedByOthers() throws FormatException {
        Replay game = RandomGames.of(0);
        String replay = "Player: 王嘉宁\n"
                + new String(Games.write(game, "rawvf"), StandardCharsets.UTF_8).replaceAll("Player.*\n", "");
        String board = GameFiles.toText(new GameFile.Played(game));
        String position =
                GameFiles.toText(new GameFile.Puzzle(game.recording().play().position()));
        List<Fixture> saved = new ArrayList<>();
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            saved.add(new Fixture("Replay in " + charset, "rawvf", ("\uFEFF" + replay).getBytes(charset)));
            for (String text : List.of(replay, board, position)) {
                saved.add(new Fixture("Text in " + charset, "txt", ("\uFEFF" + text).getBytes(charset)));
            }
        }
        saved.add(new Fixture("Old replay", "rawvf", replay.replace("#", "").getBytes(GameFiles.DEFAULT_CHARSET)));
        return saved;
    }

    private byte[] mutated(byte[] original) {
        byte[] bytes = original.clone();
        // Half of the changes go to the start, where the lengths and sizes are.
        int at = random.nextInt(random.nextBoolean() ? Math.min(bytes.length, 120) : bytes.length);
        int length = Math.min(1 + random.nextInt(12), bytes.length - at);
        switch (random.nextInt(8)) {
            case 0 -> bytes = Arrays.copyOf(bytes, at);
            case 1 -> bytes = spliced(bytes, at, at + length);
            case 2 -> bytes = spliced(bytes, at + length, at);
            case 3 -> Arrays.fill(bytes, at, at + length, TELLING_BYTES[random.nextInt(TELLING_BYTES.length)]);
            case 4 -> bytes[at] = TELLING_BYTES[random.nextInt(TELLING_BYTES.length)];
            case 5 -> bytes[at] = (byte) random.nextInt();
            default -> bytes[at] ^= (byte) (1 << random.nextInt(8));
        }
        return bytes;
    }

    private static byte[] spliced(byte[] bytes, int headEnd, int tailStart) {
        return new FileBuilder()
                .bytes(Arrays.copyOf(bytes, headEnd))
                .bytes(Arrays.copyOfRange(bytes, tailStart, bytes.length))
                .build();
    }

    /** Whatever is read must also play, and be written or refused. */
    private boolean isAccepted(byte[] bytes, String extension) {
        GameFile file = null;
        try {
            file = Games.decode(bytes, extension);
            if (file instanceof GameFile.Played played) {
                assertTrue(Games.stats(played.replay()).timeMs() >= 0);
            }
            Games.roundTrip(file, GameFiles.writableExtensions(Shapes.SQUARE).get(random.nextInt(4)));
        } catch (FormatException e) {
            assertFalse(e.getMessage().isBlank());
        }
        return file != null;
    }
}
