package minesweeper.formats.files;

import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.engine.Shape;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.formats.FileFormat;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.Limits;
import minesweeper.formats.NameCharsets;
import minesweeper.formats.boards.GridReader;
import minesweeper.formats.boards.Mbf;
import minesweeper.formats.parsing.ByteCursor;
import minesweeper.formats.parsing.GridText;
import minesweeper.formats.replays.Mode;
import minesweeper.formats.replays.PlayerName;
import minesweeper.formats.replays.ReplayBuilder;
import minesweeper.formats.replays.avf.AvfReader;
import minesweeper.formats.replays.evf.EvfReader;
import minesweeper.formats.replays.evf.EvfSet;
import minesweeper.formats.replays.evf.EvfWriter;
import minesweeper.formats.replays.mvf.MvfReader;
import minesweeper.formats.replays.rawvf.RawvfReader;
import minesweeper.formats.replays.rawvf.RawvfWriter;
import minesweeper.formats.replays.rmv.RmvReader;

/** Reads and writes boards, positions and replays. A single charset is the {@link NameCharsets#preferred} one. */
public final class GameFiles {
    /** Most old replays come from Chinese versions of Windows, and this charset can also write any name. */
    public static final Charset DEFAULT_CHARSET = Charset.forName("GB18030");

    /** In lower case and without the dot, like the other lists. */
    public static final List<String> READABLE_EXTENSIONS = Arrays.stream(FileFormat.values())
            .flatMap(format -> format.extensions().stream())
            .toList();

    private static final List<FileFormat> WRITABLE =
            List.of(FileFormat.RAWVF, FileFormat.EVF, FileFormat.MBF, FileFormat.TEXT);

    /**
     * All that a file holds.
     *
     * @param entries at least one, and more only in a text file or a set of games
     * @param faults the games of a set that could not be read
     */
    public record Contents(FileFormat format, List<GameFile> entries, List<Fault> faults) {
        Contents(FileFormat format, List<GameFile> entries) {
            this(format, entries, List.of());
        }
    }

    /** Why a game of a set could not be read, and how many readable games come before it. */
    public record Fault(int place, FormatException cause) {
        public String in(Path file) {
            return cause.in(file).getMessage();
        }
    }

    private GameFiles() {}

    /** Returns the extensions under which a game of a shape can be written. */
    public static List<String> writableExtensions(Shape shape) {
        return WRITABLE.stream()
                .filter(format -> format.holds(shape))
                .map(FileFormat::extension)
                .toList();
    }

    /** Tells whether a file's name is that of a replay. */
    public static boolean isReplay(Path file) {
        return FileFormat.of(file).filter(FileFormat::isReplay).isPresent();
    }

    public static GameFile read(Path file, Charset charset) throws FormatException {
        return read(file, NameCharsets.preferred(charset));
    }

    /** Reads a file that holds one board, position or replay. */
    public static GameFile read(Path file, NameCharsets names) throws FormatException {
        return single(readAll(file, names), file);
    }

    /** Returns the one board, position or replay that was read from a file, or refuses a file with several. */
    public static GameFile single(Contents contents, Path file) throws FormatException {
        try {
            if (contents.format() == FileFormat.EVFS && contents.entries().size() > 1) {
                throw FormatException.of("severalGames", contents.entries().size());
            }
            return only(contents.entries());
        } catch (FormatException e) {
            throw e.in(file);
        }
    }

    /** Reads what a window can show of a file: one board, position or replay, or the games of a small set. */
    public static List<GameFile> readToOpen(Path file, Charset charset) throws FormatException {
        Contents contents = readAll(file, charset);
        if (contents.format() != FileFormat.EVFS || contents.entries().size() > Limits.MAX_GAMES_TO_OPEN) {
            return List.of(single(contents, file));
        }
        // A game that cannot be read gets no tab, so the first tab tells of it.
        List<GameFile> games = new ArrayList<>(contents.entries());
        GameFile.Played first = (GameFile.Played) games.get(0);
        Stream<String> faults =
                contents.faults().stream().map(fault -> fault.cause().reason());
        games.set(
                0,
                new GameFile.Played(
                        first.replay(),
                        Stream.concat(faults, first.warnings().stream()).toList()));
        return games;
    }

    public static Contents readAll(Path file, Charset charset) throws FormatException {
        return readAll(file, NameCharsets.preferred(charset));
    }

    /** Reads a file that may hold several boards or positions. */
    public static Contents readAll(Path file, NameCharsets names) throws FormatException {
        return readAll(readBytes(file), file, names);
    }

    /** Reads a file as it is, for {@link #readAll(byte[], Path, NameCharsets)}. */
    public static byte[] readBytes(Path file) throws FormatException {
        try {
            return Disk.read(file, Limits.MAX_MEGABYTES);
        } catch (FormatException e) {
            throw e.in(file);
        }
    }

    /** Makes sense of the bytes of a file. */
    public static Contents readAll(byte[] bytes, Path file, NameCharsets names) throws FormatException {
        try {
            return decode(bytes, file, names);
        } catch (FormatException e) {
            throw e.in(file);
        }
    }

    public static void write(GameFile content, Path file, Charset charset) throws FormatException {
        write(content, file, NameCharsets.preferred(charset));
    }

    /** Writes the format that the extension names. On failure, a file that was already there is left as it was. */
    public static void write(GameFile content, Path file, NameCharsets names) throws FormatException {
        try {
            Disk.write(file, encode(content, FileFormat.extensionOf(file), names.rawvf()));
        } catch (FormatException e) {
            throw e.in(file);
        }
    }

    /** Writes what is already encoded, such as a picture, whole or not at all. */
    public static void writeBytes(byte[] bytes, Path file) throws FormatException {
        try {
            Disk.write(file, bytes);
        } catch (FormatException e) {
            throw e.in(file);
        }
    }

    /** Reads one board or position in any form of text, as it was typed or pasted. */
    public static GameFile parseText(String text) throws FormatException {
        Limits.checkBytes(text.length());
        GridReader reader = new GridReader(new StringReader(text));
        try {
            return only(reader.rest());
        } catch (FormatException e) {
            List<GameFile> others = reader.isOurs() ? List.of() : reader.others();
            if (others.isEmpty()) {
                throw e;
            }
            return only(others);
        }
    }

    /** Returns a board or position as text. Of a replay it gives the board. */
    public static String toText(GameFile content) {
        if (content instanceof GameFile.Puzzle puzzle) {
            return GridText.text(puzzle.position());
        }
        return GridText.text(content instanceof GameFile.Played played ? played.board() : (GameFile.Board) content);
    }

    /** RMV is known by its signature. The other formats have none, so the name has to tell. */
    public static Contents decode(byte[] bytes, Path file, NameCharsets names) throws FormatException {
        if (bytes.length == 0) {
            throw FormatException.of("empty");
        }
        ByteCursor in = new ByteCursor(bytes);
        Optional<FileFormat> named =
                in.startsWith(RmvReader.SIGNATURE) ? Optional.of(FileFormat.RMV) : FileFormat.of(file);
        FileFormat format = named.orElse(FileFormat.TEXT);
        return switch (format) {
            case AVF -> played(format, AvfReader.read(in, names.legacy()));
            case RMV -> played(format, RmvReader.read(in, names.legacy()));
            case MVF -> played(format, MvfReader.read(in, names.legacy()));
            case EVF -> played(format, EvfReader.read(in));
            case EVFS -> decodeSet(new EvfSet(bytes));
            case RAWVF -> played(format, RawvfReader.read(bytes, names.rawvf()));
            case MBF -> new Contents(format, List.of(Mbf.read(in)));
            case TEXT -> decodeText(bytes, file, names.rawvf());
        };
    }

    private static Contents decodeSet(EvfSet set) throws FormatException {
        List<GameFile> games = new ArrayList<>();
        List<Fault> faults = new ArrayList<>();
        int events = 0;
        while (set.hasNext()) {
            try {
                GameFile.Played game = set.next().read();
                games.add(game);
                events += game.replay().recording().inputs().size();
            } catch (FormatException e) {
                faults.add(new Fault(games.size(), e));
            }
            Limits.checkEvents(events);
        }
        if (games.isEmpty()) {
            throw faults.get(0).cause();
        }
        return new Contents(FileFormat.EVFS, List.copyOf(games), List.copyOf(faults));
    }

    /** People keep text boards under any name, pipes have none, and converters write RAWVF as {@code .txt}. */
    private static Contents decodeText(byte[] bytes, Path file, Charset charset) throws FormatException {
        if (FileFormat.extensionOf(file).equals("mvr")) {
            throw FormatException.of("encrypted");
        }
        GridReader reader = GridReader.of(new ByteArrayInputStream(bytes));
        try {
            return new Contents(FileFormat.TEXT, reader.rest());
        } catch (FormatException e) {
            boolean ours = reader.isOurs();
            if (!ours && RawvfReader.hasBoardLine(bytes)) {
                return played(FileFormat.RAWVF, RawvfReader.read(bytes, charset));
            }
            List<GameFile> others = ours ? List.of() : reader.others();
            if (!others.isEmpty()) {
                return new Contents(FileFormat.TEXT, others);
            }
            if (Pictures.startsLikeOne(bytes)) {
                throw FormatException.of("isPicture");
            }
            boolean meantAsText = ours || FileFormat.of(file).isPresent();
            throw meantAsText ? e : FormatException.of("unknownFormat", String.join(", ", READABLE_EXTENSIONS));
        }
    }

    public static byte[] encode(GameFile content, String extension, Charset charset) throws FormatException {
        if (content instanceof GameFile.Puzzle puzzle && puzzle.count() == GameFile.Puzzle.Count.MISSING) {
            throw FormatException.of("noCount");
        }
        return switch (extension) {
            case "rawvf" -> RawvfWriter.write(replay(content), charset);
            case "evf" -> EvfWriter.write(replay(content));
            case "mbf" -> Mbf.write(replay(content).recording().minefield());
            case "txt" -> toText(content).getBytes(StandardCharsets.UTF_8);
            default -> throw FormatException.of("notWritable");
        };
    }

    /** A board is a game that has not begun. */
    private static Replay replay(GameFile content) throws FormatException {
        if (content instanceof GameFile.Played played) {
            return played.replay();
        }
        if (content instanceof GameFile.Board board) {
            Recording fresh = new Recording(board.minefield(), Rules.TOURNAMENT, Input.CELL_SIZE, List.of());
            return ReplayBuilder.replay(fresh, Mode.PRACTICE, PlayerName.NONE, null)
                    .replay();
        }
        throw FormatException.of("positionIsText");
    }

    private static Contents played(FileFormat format, GameFile.Played game) {
        return new Contents(format, List.of(game));
    }

    private static GameFile only(List<GameFile> entries) throws FormatException {
        if (entries.size() > 1) {
            throw FormatException.of("severalGrids", entries.size());
        }
        return entries.get(0);
    }
}
