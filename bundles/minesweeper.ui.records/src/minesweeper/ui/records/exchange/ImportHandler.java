package minesweeper.ui.records.exchange;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import minesweeper.engine.text.Texts;
import minesweeper.formats.NameCharsets;
import minesweeper.formats.files.GameFiles;
import minesweeper.store.exchange.Importer;
import minesweeper.ui.records.TaskDialog;
import minesweeper.ui.records.TaskDialog.Outcome;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.handlers.WindowHandler;
import minesweeper.ui.services.widgets.FileChooser;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;

/** Adds replays to the history. */
public abstract class ImportHandler extends WindowHandler {
    private static final Texts TEXTS = Texts.of(ImportHandler.class);

    /** Asks for files. */
    public static final class OfFiles extends ImportHandler {
        @Override
        List<Path> choose(Shell shell) {
            List<String> extensions = GameFiles.READABLE_EXTENSIONS.stream()
                    .filter(extension -> GameFiles.isReplay(Path.of("a." + extension)))
                    .toList();
            return FileChooser.open(shell, TEXTS.get("importTitle"), SWT.MULTI, TEXTS.get("replayFiles"), extensions);
        }
    }

    /** Asks for a folder. */
    public static final class OfFolder extends ImportHandler {
        @Override
        List<Path> choose(Shell shell) {
            return FileChooser.folder(shell, TEXTS.get("importTitle")).stream().toList();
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
                    TEXTS.get("importTitle"),
                    (store, progress) -> outcome(Importer.run(store, paths, charsets, progress)));
        }
    }

    private static Outcome outcome(Importer.Result result) {
        String others = result.passedOver() == 0 ? "" : "\n" + TEXTS.get("importPassedOver", result.passedOver());
        if (result.equals(new Importer.Result(0, 0, result.passedOver(), List.of(), List.of(), false))) {
            return new Outcome(TEXTS.get("importNothing") + others);
        }
        String counts = TEXTS.get(
                "importDone",
                result.added(),
                result.alreadyThere(),
                result.skipped().size());
        List<Importer.Skipped> listed = Stream.concat(result.skipped().stream(), result.warnings().stream())
                .toList();
        String advice = result.added() > 0 ? "\n\n" + TEXTS.get("importMine") : "";
        return new Outcome(counts + others + advice, listed).stoppedIf(result.cancelled());
    }
}
