package minesweeper.ui.records.exchange;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.engine.text.Texts;
import minesweeper.formats.FileFormat;
import minesweeper.formats.FormatException;
import minesweeper.formats.files.GameFiles;
import minesweeper.store.StoreException;
import minesweeper.store.exchange.Exporter;
import minesweeper.store.exchange.Importer.Skipped;
import minesweeper.store.games.StoredGame;
import minesweeper.ui.records.SelectionHandler;
import minesweeper.ui.records.TaskDialog;
import minesweeper.ui.records.TaskDialog.Outcome;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Levels;
import minesweeper.ui.services.storage.Query;
import minesweeper.ui.services.widgets.FileChooser;
import minesweeper.ui.services.widgets.FittingMessage;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;

/** Writes one selected game to a file, or several into a folder. */
public final class ExportHandler extends SelectionHandler {
    private static final Texts TEXTS = Texts.of(ExportHandler.class);
    private static final int NO_DEFAULT = -1;

    /** Chooses the format for one of several games. */
    private interface FormatChoice {
        FileFormat of(Exporter exporter, long id) throws StoreException;
    }

    /** What the file dialog offers for a game. */
    private record Offer(Optional<StoredGame> game, Optional<FileFormat> original) {}

    @Override
    protected void execute(IWorkbenchPage page, List<Long> ids) {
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
                            .ifPresent(format -> FileChooser.folder(window.getShell(), TEXTS.get("exportTitle"))
                                    .ifPresent(folder -> exportAll(window, ids, folder, format, charset))));
        }
    }

    private static String name(StoredGame game, Levels levels) {
        return Exporter.name(game, levels.of(game.stats().size()).label());
    }

    private static void exportOne(
            IWorkbenchWindow window, StoredGame game, Optional<FileFormat> original, Charset charset) {
        List<String> extensions = Stream.concat(
                        original.map(FileFormat::extension).stream(),
                        GameFiles.writableExtensions(game.stats().size().shape()).stream())
                .distinct()
                .toList();
        FileChooser.save(
                        window.getShell(),
                        TEXTS.get("exportTitle"),
                        name(game, Services.of(window).levels()),
                        extensions,
                        file -> FileFormat.of(file).isPresent())
                .ifPresent(file -> TokenQuestion.askIfNeeded(
                        window,
                        store -> new Exporter(store, charset).hasToken(game.id(), FileFormat.of(file)),
                        keepToken -> writeOne(window, game.id(), file, charset, keepToken)));
    }

    private static void writeOne(IWorkbenchWindow window, long id, Path file, Charset charset, boolean keepToken) {
        TaskDialog.run(window, TEXTS.get("exportTitle"), (store, progress) -> {
            try {
                new Exporter(store, charset, keepToken).write(id, file);
                return Outcome.SILENT;
            } catch (FormatException e) {
                return new Outcome(e.reason());
            }
        });
    }

    private static Optional<FormatChoice> askFormat(Shell shell, boolean originals) {
        List<FormatChoice> formats =
                new ArrayList<>(List.of((exporter, id) -> FileFormat.RAWVF, (exporter, id) -> FileFormat.EVF));
        List<String> labels = new ArrayList<>(List.of("RAWVF", "EVF", IDialogConstants.CANCEL_LABEL));
        if (originals) {
            formats.add(0, (exporter, id) -> exporter.originalFormat(id).orElse(FileFormat.RAWVF));
            labels.add(0, TEXTS.get("exportOriginal"));
        }
        String text = (originals ? TEXTS.get("exportOriginalTip") + "\n\n" : "") + TEXTS.get("exportFormat");
        int chosen =
                FittingMessage.ask(shell, TEXTS.get("exportTitle"), text, NO_DEFAULT, labels.toArray(String[]::new));

        return chosen >= 0 && chosen < formats.size() ? Optional.of(formats.get(chosen)) : Optional.empty();
    }

    private static void exportAll(
            IWorkbenchWindow window, List<Long> ids, Path folder, FormatChoice format, Charset charset) {
        TokenQuestion.askIfNeeded(
                window,
                store -> anyHasToken(new Exporter(store, charset), ids, format),
                keepTokens -> writeAll(window, ids, folder, format, charset, keepTokens));
    }

    private static boolean anyHasToken(Exporter exporter, List<Long> ids, FormatChoice format) throws StoreException {
        for (long id : ids) {
            if (exporter.hasToken(id, Optional.of(format.of(exporter, id)))) {
                return true;
            }
        }
        return false;
    }

    private static void writeAll(
            IWorkbenchWindow window,
            List<Long> ids,
            Path folder,
            FormatChoice format,
            Charset charset,
            boolean keepTokens) {
        Levels levels = Services.of(window).levels();
        TaskDialog.run(window, TEXTS.get("exportTitle"), (store, progress) -> {
            Exporter exporter = new Exporter(store, charset, keepTokens);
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
            String counts = TEXTS.get("exportDone", written, skipped.size());
            return new Outcome(counts, skipped).stoppedIf(progress.isCancelled());
        });
    }
}
