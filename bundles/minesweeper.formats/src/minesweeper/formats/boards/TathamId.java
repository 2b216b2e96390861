package minesweeper.formats.boards;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.parsing.Line;
import minesweeper.formats.parsing.MineLists;

/** The game IDs of Mines in Simon Tatham's puzzles: {@code WxH:X,Y,} and a bit for each cell, plain or masked. */
final class TathamId {
    private static final Pattern ID = Pattern.compile(
            "(?i)(?<!\\d)(\\d{1,4})x(\\d{1,4})(?:n\\d++)?a?(?::|%3A)(?:(\\d{1,4})(?:,|%2C)(\\d{1,4})(?:,|%2C))?([mu])([0-9a-f]++)(?!\\w)");
    private static final Pattern SEED =
            Pattern.compile("(?i)(?<!\\d)\\d{1,4}x\\d{1,4}(?:n\\d++a?(?:#|%23)\\w|:r\\d++,[ua],)");

    private TathamId() {}

    static List<GameFile> read(List<Line> lines) throws FormatException {
        List<GameFile> boards = new ArrayList<>();
        for (String id : OtherTexts.findAll(ID, lines, MatchResult::group)) {
            boards.add(board(id).orElseThrow());
        }
        if (boards.isEmpty()
                && !OtherTexts.findAll(SEED, lines, MatchResult::group).isEmpty()) {
            throw FormatException.of("idIsSeed");
        }
        return boards;
    }

    /** Returns nothing for a text that is no ID. */
    static Optional<GameFile.Board> board(String text) throws FormatException {
        Matcher id = ID.matcher(text);
        return id.matches() ? Optional.of(board(id)) : Optional.empty();
    }

    private static GameFile.Board board(MatchResult id) throws FormatException {
        BoardSize size = MineLists.size(Integer.parseInt(id.group(1)), Integer.parseInt(id.group(2)), 0);
        String hex = id.group(6);
        int wanted = (size.cells() + 3) / 4;
        if (hex.length() != wanted) {
            throw FormatException.of("idLength", size.width(), size.height(), wanted, hex.length());
        }
        byte[] bits = HexFormat.of().parseHex(hex + "0".repeat(wanted % 2));
        if (id.group(5).equalsIgnoreCase("m")) {
            int half = bits.length / 2;
            unmask(bits, half, bits.length, Arrays.copyOf(bits, half));
            bits[bits.length - 1] &= (byte) (0xFF << 8 * bits.length - size.cells());
            unmask(bits, 0, half, Arrays.copyOfRange(bits, half, bits.length));
        }
        int[] mines = IntStream.range(0, size.cells())
                .filter(cell -> (bits[cell / 8] << cell % 8 & 0x80) != 0)
                .toArray();
        Minefield field = MineLists.lay(MineLists.size(size.width(), size.height(), mines.length), mines);
        if (id.start(3) < 0) {
            return new GameFile.Board(field, Game.NO_CELL);
        }
        int x = Integer.parseInt(id.group(3));
        int y = Integer.parseInt(id.group(4));
        if (!size.contains(x, y) || field.isMine(size.cell(x, y))) {
            throw FormatException.of("idStart", x, y);
        }
        return new GameFile.Board(field, size.cell(x, y));
    }

    /** The mask is the SHA-1 of the seed and "0", then of the seed and "1", and so on. */
    private static void unmask(byte[] bits, int from, int to, byte[] seed) {
        try {
            MessageDigest seeded = MessageDigest.getInstance("SHA-1");
            seeded.update(seed);
            for (int at = from, counter = 0; at < to; counter++) {
                MessageDigest copy = (MessageDigest) seeded.clone();
                byte[] mask = copy.digest(String.valueOf(counter).getBytes(StandardCharsets.US_ASCII));
                for (int i = 0; i < mask.length && at < to; i++) {
                    bits[at++] ^= mask[i];
                }
            }
        } catch (NoSuchAlgorithmException | CloneNotSupportedException e) {
            throw new IllegalStateException("Every Java has a SHA-1 that can be copied", e);
        }
    }
}
