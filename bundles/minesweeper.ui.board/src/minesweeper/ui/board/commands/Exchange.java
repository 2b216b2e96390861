package minesweeper.ui.board.commands;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.GameFiles;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.editor.BoardTab;
import minesweeper.ui.board.editor.Play;
import minesweeper.ui.board.settings.Settings;
import minesweeper.ui.board.text.Messages;
import minesweeper.ui.board.workbench.BoardFiles;
import minesweeper.ui.board.workbench.Boards;
import minesweeper.ui.board.workbench.FileChooser;
import minesweeper.ui.board.workbench.UiThread;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;

/** Takes boards and games in and out, by file and clipboard. Giving away a running game's mines makes it practice. */
public final class Exchange {
    interface Writing {
        void run() throws FormatException;
    }

    private Exchange() {}

    static void open(IWorkbenchPage page) {
        Boards.openFiles(page, FileChooser.open(page.getWorkbenchWindow().getShell()));
    }

    static void paste(IWorkbenchPage page) {
        Shell shell = page.getWorkbenchWindow().getShell();
        Clipboard clipboard = new Clipboard(shell.getDisplay());
        Object contents = clipboard.getContents(TextTransfer.getInstance());
        clipboard.dispose();
        try {
            if (contents instanceof String text) {
                BoardFiles.open(page, GameFiles.parseText(text), "");
            } else {
                BoardFiles.report(shell, List.of(Messages.nothingToPaste));
            }
        } catch (FormatException e) {
            BoardFiles.report(shell, List.of(NLS.bind(Messages.cannotPaste, e.getMessage())));
        }
    }

    static void copyBoard(BoardTab tab) {
        tab.play().ifPresent(Play::markPractice);
        copy(tab.panel(), board(tab), Messages.boardCopied);
    }

    static void copyPosition(BoardTab tab) {
        copyPosition(tab.panel(), tab.position());
    }

    public static void copyPosition(BoardPanel panel, Position position) {
        copy(panel, new GameFile.Puzzle(position), Messages.positionCopied);
    }

    public static void savePosition(BoardPanel panel, Position position) {
        FileChooser.save(panel.getShell(), Messages.saveBoard, fileName(position.size()), List.of("txt"))
                .ifPresent(file -> write(panel, new GameFile.Puzzle(position), file));
    }

    static void saveBoard(BoardTab tab) {
        save(tab, board(tab), Messages.saveBoard, List.of("txt", "mbf"));
    }

    static void saveGame(BoardTab tab) {
        save(
                tab,
                new GameFile.Played(tab.activity().replay().orElseThrow()),
                Messages.saveGame,
                List.of("rawvf", "evf"));
    }

    /** Returns a name for a file made from a board. It holds none of the player's text, which may not suit a path. */
    static String fileName(BoardSize size) {
        return "minesweeper-" + size.toString().replace('/', '-');
    }

    private static GameFile board(BoardTab tab) {
        return new GameFile.Board(
                tab.activity().game().recording().minefield(), tab.activity().safeStartCell());
    }

    private static void copy(BoardPanel panel, GameFile what, String done) {
        Clipboard clipboard = new Clipboard(panel.getDisplay());
        clipboard.setContents(new Object[] {GameFiles.toText(what)}, new Transfer[] {TextTransfer.getInstance()});
        clipboard.dispose();
        panel.caption().setDetail(done);
    }

    private static void save(BoardTab tab, GameFile what, String title, List<String> extensions) {
        FileChooser.save(tab.panel().getShell(), title, fileName(tab.size()), extensions)
                .ifPresent(file -> {
                    tab.play().ifPresent(Play::markPractice);
                    write(tab.panel(), what, file);
                });
    }

    private static void write(BoardPanel panel, GameFile what, Path file) {
        Charset charset = Settings.replayCharset();
        saveInJob(panel, file, () -> GameFiles.write(what, file, charset));
    }

    /** Writes a file off the UI thread, and then says under the board that it is saved, or in a dialog why not. */
    static void saveInJob(BoardPanel panel, Path file, Writing writing) {
        Shell shell = panel.getShell();
        Job.createSystem("Saving a file", monitor -> {
                    try {
                        writing.run();
                        UiThread.later(panel, () -> panel.caption().setDetail(NLS.bind(Messages.saved, file)));
                    } catch (FormatException e) {
                        UiThread.later(shell, () -> BoardFiles.report(shell, List.of(e.getMessage())));
                    }
                })
                .schedule();
    }
}
