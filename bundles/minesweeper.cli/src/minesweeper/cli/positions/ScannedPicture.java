package minesweeper.cli.positions;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import minesweeper.cli.command.AnsweringCommand;
import minesweeper.cli.options.OptionValues;
import minesweeper.cli.output.Failure;
import minesweeper.cli.output.Json;
import minesweeper.cli.output.Terminal;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Shapes;
import minesweeper.engine.text.Texts;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.Pictures;
import minesweeper.scan.BoardScanner;
import minesweeper.scan.PictureFiles;
import minesweeper.scan.Scan;
import minesweeper.scan.ScanException;
import minesweeper.scan.picture.Picture;

/** What was read in a picture. It is the command line's only way to the scanner. */
public record ScannedPicture(Scan scan) implements AnsweringCommand.Answer {
    private static final Texts TEXTS = Texts.of(ScannedPicture.class);

    /** Refuses with a reason that does not name the file. */
    public static ScannedPicture read(String file) throws Failure {
        try {
            return new ScannedPicture(BoardScanner.scan(decode(file)));
        } catch (ScanException e) {
            throw new Failure(e.getMessage());
        }
    }

    /** Returns a file's pixels, and refuses likewise. */
    public static Picture decode(String file) throws Failure {
        try {
            return PictureFiles.read(Pictures.readBytes(OptionValues.path(file)));
        } catch (FormatException e) {
            throw new Failure(e.reason());
        } catch (ScanException e) {
            throw new Failure(e.getMessage());
        }
    }

    GameFile.Puzzle puzzle() {
        return GameFile.Puzzle.pictured(scan.position(scan.mines().orElse(0)), scan.counter());
    }

    /** Returns what whoever relies on the position must know. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (scan.doubtful().length > 0) {
            warnings.add(TEXTS.get("scan.doubtful", Analysis.list(size(), scan.doubtful())));
        }
        if (scan.showsMines()) {
            warnings.add(TEXTS.get("scan.lost"));
        }
        return warnings;
    }

    List<List<Integer>> doubtful() {
        return IntStream.of(scan.doubtful())
                .mapToObj(cell -> Json.cell(size(), cell))
                .toList();
    }

    @Override
    public void addTo(Json object) {
        object.put("width", scan.width())
                .put("height", scan.height())
                .put("mines", scan.mines().isPresent() ? scan.mines().getAsInt() : null)
                .put("shape", Shapes.SQUARE.id())
                .put("counter", scan.counter().isPresent() ? scan.counter().getAsInt() : null)
                .put("rows", scan.rows())
                .put("doubtful", doubtful());
    }

    /** In our own text form, so that it can be saved, corrected and analysed. */
    @Override
    public void print(Terminal terminal) {
        boolean counted = scan.mines().isPresent();
        terminal.println(counted ? size().toString() : scan.width() + "x" + scan.height());
        scan.rows().forEach(terminal::println);
        scan.counter().ifPresent(left -> terminal.println(TEXTS.get("scan.counter", left)));
        (counted ? puzzle().warnings() : List.of(TEXTS.get("scan.noCount"))).forEach(terminal::println);
        if (scan.doubtful().length > 0) {
            terminal.println(warnings().get(0));
        }
    }

    private BoardSize size() {
        return new BoardSize(scan.width(), scan.height(), scan.mines().orElse(0));
    }
}
