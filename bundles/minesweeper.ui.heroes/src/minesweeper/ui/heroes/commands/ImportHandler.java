package minesweeper.ui.heroes.commands;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import minesweeper.formats.GameFiles;
import minesweeper.formats.NameCharsets;
import minesweeper.store.Importer;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.Wording;
import minesweeper.ui.heroes.commands.TaskDialog.Outcome;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.handlers.WindowHandler;
import minesweeper.ui.services.widgets.FileChooser;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;

/** Adds replays to the history. */
public abstract class ImportHandler extends WindowHandler {
    /** Asks for files. */
    public static final class OfFiles extends ImportHandler {
        @Override
        List<Path> choose(Shell shell) {
            List<String> extensions = GameFiles.READABLE_EXTENSIONS.stream()
                    .filter(extension -> GameFiles.isReplay(Path.of("a." + extension)))
                    .toList();
            return FileChooser.open(shell, Messages.importTitle, SWT.MULTI, Messages.replayFiles, extensions);
        }
    }

    /** Asks for a folder. */
    public static final class OfFolder extends ImportHandler {
        @Override
        List<Path> choose(Shell shell) {
            return FileChooser.folder(shell, Messages.importTitle).stream().toList();
        }
    }

    abstract List<Path> choose(Shell shell);

    @Override
    protected void execute(IWorkbenchWindow window) {
        List<Path> paths = choose(window.getShell());
        NameCharsets charsets =
                NameCharsets.preferred(Services.of(window).settings().replayCharset());
        if (!paths.isEmpty()) {
            TaskDialog.run(
                    window,
                    Messages.importTitle,
                    (store, progress) -> outcome(Importer.run(store, paths, charsets, progress)));
        }
    }

    private static Outcome outcome(Importer.Result result) {
        String others = result.passedOver() == 0
                ? ""
                : "\n" + NLS.bind(Messages.importPassedOver, Wording.count(result.passedOver()));
        if (result.equals(new Importer.Result(0, 0, result.passedOver(), List.of(), List.of(), false))) {
            return new Outcome(Messages.importNothing + others);
        }
        Object[] counts = {
            Wording.count(result.added()),
            Wording.count(result.alreadyThere()),
            Wording.count(result.skipped().size())
        };
        List<Importer.Skipped> listed = Stream.concat(result.skipped().stream(), result.warnings().stream())
                .toList();
        String advice = result.added() > 0 ? "\n\n" + Messages.importMine : "";
        return new Outcome(NLS.bind(Messages.importDone, counts) + others + advice, listed)
                .stoppedIf(result.cancelled());
    }
}
