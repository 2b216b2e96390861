package minesweeper.ui.heroes.commands;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.GameFiles;
import minesweeper.store.Importer.Skipped;
import minesweeper.store.StoreException;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.Wording;
import minesweeper.ui.heroes.commands.TaskDialog.Outcome;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.widgets.FileChooser;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;

/** Writes one selected game to a file, or several into a folder. */
public final class ExportHandler extends SelectionHandler {
    private static final List<String> REPLAY_EXTENSIONS = List.of("rawvf", "evf");
    private static final int NO_DEFAULT = -1;

    @Override
    void execute(IWorkbenchPage page, List<Long> ids) {
        Shell shell = page.getWorkbenchWindow().getShell();
        if (ids.size() == 1) {
            FileChooser.save(shell, Messages.exportTitle, name(ids.get(0)), GameFiles.WRITABLE_EXTENSIONS)
                    .ifPresent(file -> export(page, ids, id -> file));
            return;
        }
        int format = new MessageDialog(
                        shell,
                        Messages.exportTitle,
                        null,
                        Messages.exportFormat,
                        MessageDialog.QUESTION,
                        NO_DEFAULT,
                        "RAWVF",
                        "EVF",
                        IDialogConstants.CANCEL_LABEL)
                .open();
        if (format >= 0 && format < REPLAY_EXTENSIONS.size()) {
            FileChooser.folder(shell, Messages.exportTitle)
                    .ifPresent(folder ->
                            export(page, ids, id -> freeFile(folder, name(id), REPLAY_EXTENSIONS.get(format))));
        }
    }

    private static String name(long id) {
        return "minesweeper-" + id;
    }

    private static Path freeFile(Path folder, String name, String extension) {
        Path file = folder.resolve(name + "." + extension);
        for (int copy = 2; Files.exists(file); copy++) {
            file = folder.resolve(name + "-" + copy + "." + extension);
        }
        return file;
    }

    private static void export(IWorkbenchPage page, List<Long> ids, LongFunction<Path> fileOf) {
        Charset charset = Services.of(page).settings().replayCharset();
        TaskDialog.run(page.getWorkbenchWindow(), Messages.exportTitle, (store, progress) -> {
            List<Skipped> skipped = new ArrayList<>();
            int done = 0;
            for (; done < ids.size() && !progress.isCancelled(); done++) {
                progress.report(done, ids.size());
                Path file = fileOf.apply(ids.get(done));
                try {
                    GameFiles.write(new GameFile.Played(store.load(ids.get(done))), file, charset);
                } catch (FormatException e) {
                    skipped.add(new Skipped(file, e.reason()));
                } catch (StoreException e) {
                    skipped.add(new Skipped(file, e.getMessage()));
                }
            }
            if (ids.size() == 1) {
                return skipped.isEmpty()
                        ? Outcome.SILENT
                        : new Outcome(skipped.get(0).reason());
            }
            return new Outcome(
                            NLS.bind(
                                    Messages.exportDone,
                                    Wording.count(done - skipped.size()),
                                    Wording.count(skipped.size())),
                            skipped)
                    .stoppedIf(done < ids.size());
        });
    }
}
