package minesweeper.formats;

import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import minesweeper.engine.BoardSize;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Reads text boards and positions one after another, each as soon as its last row has arrived. Titles and notes
 * around them are passed over. After a failure it goes on at the next header.
 */
public final class GridReader {
    private static final Pattern HEADER = Pattern.compile("[-+]?\\d++\\s*+[xX×]\\s*+[-+]?\\d++\\s*+/\\s*+[-+]?\\d++");
    private static final Pattern ATTEMPTED_HEADER = Pattern.compile("^-?\\d[^xX×/]*+[xX×/]|^\\w*[xX×]\\d++/");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private final TextLines lines;

    /** A header that came where a row was due. */
    private @Nullable String earlyHeader;

    private @Nullable BoardSize lastSize;
    private boolean seenHeader;
    private boolean recovering;

    /** The last line since the last grid that did not decode, or 0. It may be a title, or the header that is missed. */
    private int undecodedLine;

    public GridReader(Reader source) {
        this(source, StandardCharsets.UTF_8);
    }

    private GridReader(Reader source, Charset charset) {
        lines = new TextLines(source, charset);
    }

    /** Reads UTF-8, or the UTF-16 that a byte-order mark announces. */
    public static GridReader of(InputStream source) throws FormatException {
        MarkedText text = MarkedText.of(source);
        return new GridReader(new InputStreamReader(text.body(), text.charset()), text.charset());
    }

    /** Returns the next board or position, or nothing at the end of the text. */
    public Optional<GameFile> next() throws FormatException {
        try {
            String header = earlyHeader != null ? earlyHeader : findHeader();
            earlyHeader = null;
            recovering = false;
            return header == null ? Optional.empty() : Optional.of(readGrid(header));
        } catch (FormatException e) {
            recovering = true;
            throw e;
        }
    }

    /** Returns all that is left to read, or fails at the first fault. */
    List<GameFile> rest() throws FormatException {
        List<GameFile> grids = new ArrayList<>();
        for (Optional<GameFile> next = next(); next.isPresent(); next = next()) {
            if (grids.size() == Limits.MAX_GRIDS) {
                throw FormatException.of("tooManyGrids", Limits.MAX_GRIDS);
            }
            grids.add(next.get());
        }
        return grids;
    }

    boolean hasSeenHeader() {
        return seenHeader;
    }

    private @Nullable String findHeader() throws FormatException {
        String previous = "";
        int previousNumber = 0;
        int passedOver = 0;
        undecodedLine = 0;
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (HEADER.matcher(line).matches()) {
                return line;
            }
            if (!recovering) {
                if (++passedOver > Limits.MAX_HEADER_LINES) {
                    throw noHeader();
                }
                refuseStrayRow(cells(line), previous, previousNumber);
            } else if (previous.contains("/") && Grid.looksLikeRow(cells(line))) {
                // The next grid is faulty too, and whoever sent it is waiting for an answer.
                refuseBadHeader(cells(line), previous, previousNumber);
            }
            previous = line;
            previousNumber = lines.number();
            undecodedLine = MarkedText.isDecoded(line) ? undecodedLine : previousNumber;
        }
        if (lastSize == null && !recovering) {
            throw previous.isEmpty() ? FormatException.of("empty") : noHeader();
        }
        return null;
    }

    private FormatException noHeader() {
        return undecodedLine > 0 ? lines.undecoded(undecodedLine) : FormatException.of("noHeader");
    }

    /** Tells a row without a header from a title, which may well be a number or a line of stars. */
    private void refuseStrayRow(String line, String previous, int previousNumber) throws FormatException {
        BoardSize size = lastSize;
        boolean isRow = Grid.looksLikeRow(line);
        if (size != null
                && previous.isEmpty()
                && (isRow || Grid.resemblesRow(line, size.width()))
                && !line.contains("/")) {
            throw FormatException.of("tooManyRows", size.height()).atLine(lines.number());
        }
        if (isRow) {
            refuseBadHeader(line, previous, previousNumber);
        }
    }

    private void refuseBadHeader(String row, String previous, int previousNumber) throws FormatException {
        if (ATTEMPTED_HEADER.matcher(previous).find()) {
            if (!MarkedText.isDecoded(previous)) {
                throw lines.undecoded(previousNumber);
            }
            if (previous.contains("/")) {
                parseSize(previous, previousNumber);
            }
            throw FormatException.of("badHeader", Grid.excerpt(previous)).atLine(previousNumber);
        }
        if (Grid.looksLikeRow(cells(previous)) && cells(previous).length() == row.length()) {
            throw undecodedLine > 0 ? noHeader() : noHeader().atLine(previousNumber);
        }
    }

    private GameFile readGrid(String header) throws FormatException {
        int headerNumber = lines.number();
        seenHeader = true;
        BoardSize size = parseSize(header, headerNumber);
        lastSize = size;
        Grid grid = new Grid(size);
        for (int y = 0; y < size.height(); y++) {
            String row = lines.next();
            if (row == null || HEADER.matcher(row).matches()) {
                earlyHeader = row;
                throw FormatException.of("tooFewRows", size.height(), y).atLine(headerNumber);
            }
            if (!MarkedText.isDecoded(row)) {
                throw lines.undecoded(lines.number());
            }
            try {
                grid.addRow(cells(row));
            } catch (FormatException e) {
                throw e.atLine(lines.number());
            }
        }
        try {
            return grid.finish();
        } catch (FormatException e) {
            throw e.atLine(headerNumber);
        }
    }

    private static BoardSize parseSize(String header, int line) throws FormatException {
        try {
            return BoardSize.parse(Grid.excerpt(cells(header)));
        } catch (IllegalArgumentException e) {
            throw new FormatException(e.getMessage()).atLine(line);
        }
    }

    private static String cells(String line) {
        return SPACES.matcher(line).replaceAll("");
    }
}
