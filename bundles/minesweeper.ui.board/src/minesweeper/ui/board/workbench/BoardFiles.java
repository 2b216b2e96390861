package minesweeper.ui.board.workbench;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.GameFiles;
import minesweeper.ui.board.editor.Content;
import minesweeper.ui.board.settings.Settings;
import minesweeper.ui.board.text.Messages;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;

/** Brings boards, positions and replays from files or the clipboard into tabs. */
public final class BoardFiles {
    /** Defined by the analysis feature, with the parameters {@code text} and {@code name}. */
    private static final String OPEN_POSITION = "minesweeper.openPosition";

    private static final int MOST_FILES = 50;
    private static final int MOST_PROBLEMS_SHOWN = 8;

    private BoardFiles() {}

    /** Reads files in a job and opens a tab for each; then runs an action, and names the files that would not open. */
    static void open(IWorkbenchPage page, List<Path> files, Runnable then) {
        Shell shell = page.getWorkbenchWindow().getShell();
        Charset charset = Settings.replayCharset();
        Job.createSystem("Reading files", monitor -> {
                    List<String> problems = new ArrayList<>();
                    if (files.size() > MOST_FILES) {
                        problems.add(NLS.bind(Messages.tooManyFiles, files.size(), MOST_FILES));
                    }
                    for (Path file : files.size() > MOST_FILES ? List.<Path>of() : files) {
                        try {
                            GameFile read = GameFiles.read(file, charset);
                            UiThread.later(shell, () -> open(page, read, String.valueOf(file.getFileName())));
                        } catch (FormatException e) {
                            problems.add(e.getMessage());
                        }
                    }
                    UiThread.later(shell, () -> {
                        then.run();
                        report(shell, problems);
                    });
                })
                .schedule();
    }

    /** Opens a tab for what was read. The name is the file's, or empty. */
    public static void open(IWorkbenchPage page, GameFile file, String name) {
        if (file instanceof GameFile.Board board) {
            Boards.open(page, Content.board(board.minefield(), board.startCell()));
        } else if (file instanceof GameFile.Played played) {
            Boards.open(page, Content.replay(played.replay(), name));
        } else {
            openPosition(page, file, name);
        }
    }

    /** Shows why something could not be opened or saved. */
    public static void report(Shell shell, List<String> problems) {
        if (!problems.isEmpty()) {
            String text = String.join("\n\n", problems.subList(0, Math.min(problems.size(), MOST_PROBLEMS_SHOWN)));
            String more = problems.size() > MOST_PROBLEMS_SHOWN ? "\n\n…" : "";
            MessageDialog.openError(shell, Messages.gameTitle, LegacyActionTools.escapeMnemonics(text + more));
        }
    }

    private static void openPosition(IWorkbenchPage page, GameFile position, String name) {
        Command command =
                page.getWorkbenchWindow().getService(ICommandService.class).getCommand(OPEN_POSITION);
        if (!command.isDefined()) {
            report(page.getWorkbenchWindow().getShell(), List.of(Messages.positionNeedsAnalysis));
            return;
        }
        try {
            var arguments = Map.of("text", GameFiles.toText(position), "name", name);
            page.getWorkbenchWindow()
                    .getService(IHandlerService.class)
                    .executeCommand(ParameterizedCommand.generateCommand(command, arguments), null);
        } catch (CommandException e) {
            ILog.of(BoardFiles.class).error("Cannot open the position " + name, e);
        }
    }
}
