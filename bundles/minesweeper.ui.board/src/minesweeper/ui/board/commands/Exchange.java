package minesweeper.ui.board.commands;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.engine.Position;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.text.Texts;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.boards.BoardCode;
import minesweeper.formats.files.GameFiles;
import minesweeper.formats.files.Pictures;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.incoming.BoardFiles;
import minesweeper.ui.board.incoming.ProblemDialog;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.board.tab.Watch;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.widgets.Clipboards;
import minesweeper.ui.services.widgets.FileChooser;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;

/** Takes boards and games in and out, by file and clipboard. A session hears of everything that leaves it. */
public final class Exchange {
    private static final Texts TEXTS = Texts.of(Exchange.class);

    interface Writing {
        void run() throws FormatException;
    }

    private Exchange() {}

    static void open(IWorkbenchPage page) {
        Shell shell = page.getWorkbenchWindow().getShell();
        BoardFiles.open(
                page,
                FileChooser.open(
                        shell,
                        TEXTS.get("openTitle"),
                        SWT.MULTI,
                        TEXTS.get("gameFiles"),
                        Stream.concat(GameFiles.READABLE_EXTENSIONS.stream(), Pictures.EXTENSIONS.stream())
                                .toList()));
    }

    static void copyBoard(BoardTab tab) {
        noteExport(tab);
        copy(tab.panel(), GameFiles.toText(board(tab)), TEXTS.get("boardCopied"));
    }

    static void copyCode(BoardTab tab) {
        noteExport(tab);
        copy(tab.panel(), BoardCode.of(board(tab)), TEXTS.get("codeCopied"));
    }

    static void copyPosition(BoardTab tab) {
        noteExport(tab);
        copyPosition(tab.panel(), tab.activity().game().position());
    }

    public static void copyPosition(BoardPanel panel, Position position) {
        copy(panel, GameFiles.toText(new GameFile.Puzzle(position)), TEXTS.get("positionCopied"));
    }

    public static void savePosition(Services services, BoardPanel panel, Position position) {
        choose(panel, TEXTS.get("saveBoard"), List.of("txt"))
                .ifPresent(file -> write(services, panel, new GameFile.Puzzle(position), file));
    }

    static void saveBoard(BoardTab tab) {
        GameFile board = board(tab);
        chooseFor(tab, TEXTS.get("saveBoard"), List.of("txt", "mbf"))
                .ifPresent(file -> write(tab.services(), tab.panel(), board, file));
    }

    static void saveGame(BoardTab tab) {
        chooseFor(tab, TEXTS.get("saveGame"), List.of("rawvf", "evf"))
                .ifPresent(file -> tab.activity()
                        .replay()
                        .ifPresent(game -> write(tab.services(), tab.panel(), new GameFile.Played(game), file)));
    }

    /** Asks where to save something of a tab's game. */
    static Optional<Path> chooseFor(BoardTab tab, String title, List<String> extensions) {
        Optional<Path> file = choose(tab.panel(), title, extensions)
                .filter(chosen -> !tab.panel().isDisposed());
        file.ifPresent(chosen -> noteExport(tab));
        return file;
    }

    /** Writes a file off the UI thread, and then says under the board that it is saved, or in a dialog why not. */
    static void saveInJob(Services services, BoardPanel panel, Path file, Writing writing) {
        Shell shell = panel.getShell();
        services.jobs().run(shell, () -> attempt(writing), problems -> {
            if (problems.isEmpty() && !panel.isDisposed()) {
                panel.caption().setDetail(TEXTS.get("saved", file));
            }
            ProblemDialog.show(shell, problems);
        });
    }

    private static List<String> attempt(Writing writing) {
        try {
            writing.run();
            return List.of();
        } catch (FormatException e) {
            return List.of(e.getMessage());
        }
    }

    /** The name that is offered holds none of the player's text, which may not suit a path. */
    private static Optional<Path> choose(BoardPanel panel, String title, List<String> extensions) {
        String name = "minesweeper-" + panel.cells().tiles().size().toString().replace('/', '-');
        return FileChooser.save(panel.getShell(), title, name, extensions);
    }

    private static void noteExport(BoardTab tab) {
        tab.session().ifPresent(session -> session.note(PracticeReason.EXPORTED));
        tab.watch().ifPresent(Watch::noteShown);
    }

    private static GameFile.Board board(BoardTab tab) {
        return new GameFile.Board(
                tab.activity().game().recording().minefield(), tab.activity().safeStartCell());
    }

    private static void copy(BoardPanel panel, String text, String done) {
        if (Clipboards.put(panel.getShell(), text)) {
            panel.caption().setDetail(done);
        }
    }

    private static void write(Services services, BoardPanel panel, GameFile what, Path file) {
        Charset charset = services.settings().replayCharset();
        saveInJob(services, panel, file, () -> GameFiles.write(what, file, charset));
    }
}
