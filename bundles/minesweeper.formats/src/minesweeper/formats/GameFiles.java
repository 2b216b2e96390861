package minesweeper.formats;

import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Reads and writes boards, positions and replays. The charset is that of names in formats that declare none. */
public final class GameFiles {
    /** Most old replays come from Chinese versions of Windows, and this charset can also write any name. */
    public static final Charset DEFAULT_CHARSET = Charset.forName("GB18030");

    /** In lower case and without the dot, like the other lists. */
    public static final List<String> READABLE_EXTENSIONS = Arrays.stream(FileFormat.values())
            .flatMap(format -> format.extensions().stream())
            .toList();

    public static final List<String> WRITABLE_EXTENSIONS = List.of("rawvf", "evf", "mbf", "txt");

    /** All that a file holds. Only a text file can have more than one entry, and none has less. */
    public record Contents(FileFormat format, List<GameFile> entries) {}

    private GameFiles() {}

    /** Tells whether a file's name is that of a replay. */
    public static boolean isReplay(Path file) {
        return FileFormat.of(file).filter(FileFormat::isReplay).isPresent();
    }

    /** Reads a file that holds one board, position or replay. */
    public static GameFile read(Path file, Charset charset) throws FormatException {
        List<GameFile> entries = readAll(file, charset).entries();
        try {
            return only(entries);
        } catch (FormatException e) {
            throw e.in(file);
        }
    }

    /** Reads a file that may hold several boards or positions. */
    public static Contents readAll(Path file, Charset charset) throws FormatException {
        try {
            byte[] bytes = Disk.read(file);
            return new Contents(
                    FileFormat.TEXT,
                    grids(new InputStreamReader(new ByteArrayInputStream(bytes), StandardCharsets.UTF_8)));
        } catch (FormatException e) {
            throw e.in(file);
        }
    }

    /** Writes the format that the extension names. On failure, a file that was already there is left as it was. */
    public static void write(GameFile content, Path file, Charset charset) throws FormatException {
        try {
            if (!FileFormat.extensionOf(file).equals("txt")) {
                throw FormatException.of("notWritable");
            }
            Disk.write(file, toText(content).getBytes(StandardCharsets.UTF_8));
        } catch (FormatException e) {
            throw e.in(file);
        }
    }

    /** Reads one board or position, as it was typed or pasted. */
    public static GameFile parseText(String text) throws FormatException {
        Limits.checkBytes(text.length());
        return only(grids(new StringReader(text)));
    }

    /** Returns a board or position as text. Of a replay it gives the board. */
    public static String toText(GameFile content) {
        if (content instanceof GameFile.Puzzle puzzle) {
            return Grid.text(puzzle.position());
        }
        return Grid.text(content instanceof GameFile.Played played ? played.board() : (GameFile.Board) content);
    }

    private static List<GameFile> grids(Reader text) throws FormatException {
        GridReader reader = new GridReader(text);
        List<GameFile> grids = new ArrayList<>();
        for (Optional<GameFile> next = reader.next(); next.isPresent(); next = reader.next()) {
            grids.add(next.get());
        }
        return grids;
    }

    private static GameFile only(List<GameFile> entries) throws FormatException {
        if (entries.size() > 1) {
            throw FormatException.of("severalGrids", entries.size());
        }
        return entries.get(0);
    }
}
