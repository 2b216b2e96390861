package minesweeper.formats.replays.rawvf;

import java.nio.charset.Charset;
import java.util.stream.IntStream;
import minesweeper.engine.play.InputKind;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.Limits;
import minesweeper.formats.parsing.MarkedText;
import minesweeper.formats.replays.ReplayBuilder;

/** The community's text replays: a header, a grid of mines, and one event a line. */
public final class RawvfReader {
    private final RawvfLines lines;
    private final RawvfHeader header;
    private final ReplayBuilder events = new ReplayBuilder();

    /** How many of the next events only stand in for an input of ours that has been read. */
    private int standIns;

    private RawvfReader(byte[] data, Charset charset) throws FormatException {
        lines = new RawvfLines(data);
        header = new RawvfHeader(lines.markedCharset(), charset);
    }

    public static GameFile.Played read(byte[] data, Charset charset) throws FormatException {
        return new RawvfReader(data, charset).readGame();
    }

    /** Tells RAWVF from other text. */
    public static boolean hasBoardLine(byte[] data) throws FormatException {
        RawvfLines lines = new RawvfLines(data);
        boolean afterKey = false;
        for (int count = 0; count <= Limits.MAX_HEADER_LINES && lines.advance(); count++) {
            boolean isBoard = lines.word().equals("board");
            boolean isKey = lines.take(':');
            // Without a key above it, it is the title of a typed grid.
            if (isBoard && isKey && afterKey) {
                return true;
            }
            afterKey |= isKey;
        }
        return false;
    }

    private GameFile.Played readGame() throws FormatException {
        if (!readHeader()) {
            throw FormatException.of("noBoardLine");
        }
        int[] mines = readGrid(header.width(), header.height());
        try {
            while (lines.advance()) {
                readEventLine();
            }
        } catch (FormatException e) {
            throw e.atLine(lines.number());
        }
        return header.replay(mines, events);
    }

    /** Tells whether it came to the line that ends the header. */
    private boolean readHeader() throws FormatException {
        try {
            for (int count = 0; count <= Limits.MAX_HEADER_LINES && lines.advance(); count++) {
                String line = lines.text();
                if (line.startsWith("\0")) {
                    throw lines.undecoded();
                }
                int colon = line.indexOf(':');
                String key = colon < 0 ? "" : line.substring(0, colon).trim();
                if (key.equalsIgnoreCase("Board")) {
                    return true;
                }
                if (key.equalsIgnoreCase("Player")) {
                    lines.skipPast(':');
                    header.putPlayer(lines.rest());
                } else {
                    header.put(key, line.substring(colon + 1));
                }
            }
            return false;
        } catch (FormatException e) {
            throw e.atLine(lines.number());
        }
    }

    private int[] readGrid(int width, int height) throws FormatException {
        IntStream.Builder mines = IntStream.builder();
        try {
            for (int y = 0; y < height; y++) {
                String row = lines.advance() ? lines.text() : "";
                if (row.isEmpty() || row.equalsIgnoreCase("Events:")) {
                    throw FormatException.of("tooFewRows", height, y);
                }
                if (!MarkedText.isDecoded(row)) {
                    throw lines.undecoded();
                }
                if (row.length() != width) {
                    throw FormatException.of("rowLength", width, row.length());
                }
                for (int x = row.indexOf('*'); x >= 0; x = row.indexOf('*', x + 1)) {
                    mines.add(y * width + x);
                }
            }
        } catch (FormatException e) {
            throw e.atLine(lines.number());
        }
        return mines.build().toArray();
    }

    /** Lines of any other kind, such as those that tell how a cell looks, are passed over. */
    private void readEventLine() throws FormatException {
        if (lines.isAtNumber()) {
            if (standIns > 0) {
                standIns--;
            } else {
                readEvent(false);
            }
        } else if (isAtOwnLine()) {
            readEvent(true);
            standIns = lines.integer();
        }
    }

    /** Version 1.0.0 wrote the word without the sign. */
    private boolean isAtOwnLine() {
        lines.take(RawvfWords.OWN_SIGN);
        return lines.takeWord(RawvfWords.OWN_WORD);
    }

    private void readEvent(boolean own) throws FormatException {
        long timeMs = lines.milliseconds();
        String word = lines.word();
        InputKind kind = RawvfWords.kind(word);
        if (kind == null || !own && !RawvfWords.STANDARD.contains(kind)) {
            if (!RawvfWords.NOTES.contains(word)) {
                throw word.isEmpty() ? lines.malformed() : FormatException.of("unknownEvent", word);
            }
        } else if (kind.hasPosition()) {
            // Writers disagree on the column and row before the bracket, so only the pixels count.
            lines.skipPast('(');
            int x = lines.integer();
            lines.take(',');
            int y = lines.integer();
            lines.expect(')');
            events.add(timeMs, kind, x, y);
        } else {
            events.add(timeMs, kind, 0, 0);
        }
    }
}
