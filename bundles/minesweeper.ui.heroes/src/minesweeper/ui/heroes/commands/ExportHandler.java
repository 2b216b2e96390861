package minesweeper.ui.heroes.commands;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.formats.FileFormat;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFiles;
import minesweeper.store.Exporter;
import minesweeper.store.Importer.Skipped;
import minesweeper.store.StoreException;
import minesweeper.store.StoredGame;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.Wording;
import minesweeper.ui.heroes.commands.TaskDialog.Outcome;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Levels;
import minesweeper.ui.services.storage.Query;
import minesweeper.ui.services.widgets.FileChooser;
import minesweeper.ui.services.widgets.FittingMessage;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;

/** Writes one selected game to a file, or several into a folder. */
public final class ExportHandler extends SelectionHandler {
    private static final int NO_DEFAULT = -1;

    /** Chooses the format for one of several games. */
    private interface FormatChoice {
        FileFormat of(Exporter exporter, long id) throws StoreException;
    }

    /** What the file dialog offers for a game. */
    private record Offer(Optional<StoredGame> game, Optional<FileFormat> original) {}

    @Override
    void execute(IWorkbenchPage page, List<Long> ids) {
        IWorkbenchWindow window = page.getWorkbenchWindow();
        Services services = Services.of(window);
        Charset charset = services.settings().replayCharset();
        Query query = services.storage().query(window.getShell());
        if (ids.size() == 1) {
            query.run(
                    store -> new Offer(
                            store.games(ids).stream().findFirst(),
                            new Exporter(store, charset).originalFormat(ids.get(0))),
                    offer -> offer.game().ifPresent(game -> exportOne(window, game, offer.original(), charset)));
        } else {
            query.run(
                    store -> new Exporter(store, charset).anyHasOriginal(ids),
                    originals -> askFormat(window.getShell(), originals)
                            .ifPresent(format -> FileChooser.folder(window.getShell(), Messages.exportTitle)
                                    .ifPresent(folder -> exportAll(window, ids, folder, format, charset))));
        }
    }

    private static String name(StoredGame game, Levels levels) {
        return Exporter.name(game, levels.of(game.stats().size()).label());
    }

    private static void exportOne(
            IWorkbenchWindow window, StoredGame game, Optional<FileFormat> original, Charset charset) {
        List<String> extensions = Stream.concat(
                        original.map(FileFormat::extension).stream(), GameFiles.WRITABLE_EXTENSIONS.stream())
                .distinct()
                .toList();
        FileChooser.save(
                        window.getShell(),
                        Messages.exportTitle,
                        name(game, Services.of(window).levels()),
                        extensions)
                .ifPresent(file -> TaskDialog.run(window, Messages.exportTitle, (store, progress) -> {
                    try {
                        new Exporter(store, charset).write(game.id(), file);
                        return Outcome.SILENT;
                    } catch (FormatException e) {
                        return new Outcome(e.reason());
                    }
                }));
    }

    private static Optional<FormatChoice> askFormat(Shell shell, boolean originals) {
        List<FormatChoice> formats =
                new ArrayList<>(List.of((exporter, id) -> FileFormat.RAWVF, (exporter, id) -> FileFormat.EVF));
        List<String> labels = new ArrayList<>(List.of("RAWVF", "EVF", IDialogConstants.CANCEL_LABEL));
        if (originals) {
            formats.add(0, (exporter, id) -> exporter.originalFormat(id).orElse(FileFormat.RAWVF));
            labels.add(0, Messages.exportOriginal);
        }
        String text = (originals ? Messages.exportOriginalTip + "\n\n" : "") + Messages.exportFormat;
        int chosen = FittingMessage.ask(shell, Messages.exportTitle, text, NO_DEFAULT, labels.toArray(String[]::new));

        return chosen >= 0 && chosen < formats.size() ? Optional.of(formats.get(chosen)) : Optional.empty();
    }

    private static void exportAll(
            IWorkbenchWindow window, List<Long> ids, Path folder, FormatChoice format, Charset charset) {
        Levels levels = Services.of(window).levels();
        TaskDialog.run(window, Messages.exportTitle, (store, progress) -> {
            Exporter exporter = new Exporter(store, charset);
            List<Skipped> skipped = new ArrayList<>();
            int written = 0;
            for (int done = 0; done < ids.size() && !progress.isCancelled(); done++) {
                progress.report(done, ids.size());
                for (StoredGame game : store.games(ids.subList(done, done + 1))) {
                    Path file = Exporter.freeFile(folder, name(game, levels), format.of(exporter, game.id()));
                    try {
                        exporter.write(game.id(), file);
                        written++;
                    } catch (FormatException e) {
                        skipped.add(new Skipped(file, e.reason()));
                    } catch (StoreException e) {
                        skipped.add(new Skipped(file, e.getMessage()));
                    }
                }
            }
            String counts = NLS.bind(Messages.exportDone, Wording.count(written), Wording.count(skipped.size()));
            return new Outcome(counts, skipped).stoppedIf(progress.isCancelled());
        });
    }
}
