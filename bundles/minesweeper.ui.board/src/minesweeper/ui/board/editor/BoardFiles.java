package minesweeper.ui.board.editor;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.GameFiles;
import minesweeper.session.tabs.TabContent;
import minesweeper.ui.board.tab.Contents;
import minesweeper.ui.board.text.Messages;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.UiThread;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;

/** Brings boards, positions and replays from files or the clipboard into tabs. They are read in a job. */
public final class BoardFiles {
    private static final int MOST_FILES = 50;

    private final IWorkbenchPage page;
    private final Shell shell;
    private final Services services;

    private BoardFiles(IWorkbenchPage page) {
        this.page = page;
        shell = page.getWorkbenchWindow().getShell();
        services = Services.of(page);
    }

    public static void open(IWorkbenchPage page, List<Path> files) {
        open(page, files, () -> {});
    }

    /** Opens a tab for each file; then runs an action, and names the files that would not open. */
    static void open(IWorkbenchPage page, List<Path> files, Runnable then) {
        BoardFiles opener = new BoardFiles(page);
        Charset charset = opener.services.settings().replayCharset();
        opener.inJob(() -> opener.read(files, charset), then);
    }

    /** Opens a tab for a board or position that was pasted. */
    public static void openText(IWorkbenchPage page, String text, String name) {
        BoardFiles opener = new BoardFiles(page);
        opener.inJob(() -> opener.parse(text, name), () -> {});
    }

    private void inJob(Supplier<List<String>> reading, Runnable then) {
        Consumer<List<String>> finish = problems -> {
            then.run();
            Problems.show(shell, problems);
        };
        services.jobs().latest(shell).run(cancelled -> reading.get(), finish, fault -> finish.accept(List.of(fault)));
    }

    private List<String> read(List<Path> files, Charset charset) {
        if (files.size() > MOST_FILES) {
            return List.of(NLS.bind(Messages.tooManyFiles, files.size(), MOST_FILES));
        }
        List<String> problems = new ArrayList<>();
        for (Path file : files) {
            try {
                show(GameFiles.read(file, charset), String.valueOf(file.getFileName()));
            } catch (FormatException e) {
                problems.add(e.getMessage());
            }
        }
        return problems;
    }

    private List<String> parse(String text, String name) {
        try {
            show(GameFiles.parseText(text), name);
            return List.of();
        } catch (FormatException e) {
            return List.of(NLS.bind(Messages.cannotPaste, e.getMessage()));
        }
    }

    /** Runs in the job, where a replay is also played through. */
    private void show(GameFile file, String name) {
        if (file instanceof GameFile.Board board) {
            UiThread.later(
                    shell, () -> Boards.open(page, Contents.of(page).given(board.minefield(), board.startCell())));
            return;
        }
        TabContent content = file instanceof GameFile.Played played
                ? TabContent.Watching.of(played.replay(), name).covered()
                : new TabContent.Studying(((GameFile.Puzzle) file).position(), name);
        UiThread.later(
                shell,
                () -> Boards.open(page, content)
                        .ifPresent(tab -> file.warnings().forEach(tab::say)));
    }
}
