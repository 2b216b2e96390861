package minesweeper.ui.board.commands;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import minesweeper.ui.board.canvas.Snapshot;
import minesweeper.ui.board.editor.BoardTab;
import minesweeper.ui.board.text.Messages;
import minesweeper.ui.board.workbench.BoardFiles;
import minesweeper.ui.board.workbench.FileChooser;
import minesweeper.ui.board.workbench.UiThread;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.widgets.Shell;

/** Saves the whole board, however much of it is in sight, as a PNG. */
final class BoardPicture {
    private BoardPicture() {}

    static void save(BoardTab tab) {
        Shell shell = tab.panel().getShell();
        // Taken first, since the dialog takes the focus and so pauses the game.
        ImageData picture = Snapshot.of(
                shell.getDisplay(), tab.panel().cells().look(), tab.activity().game());
        FileChooser.save(shell, Messages.savePicture, Exchange.fileName(tab.size()), List.of("png"))
                .ifPresent(file -> Job.createSystem(
                                "Saving a picture", (ICoreRunnable) monitor -> write(tab, shell, picture, file))
                        .schedule());
    }

    private static void write(BoardTab tab, Shell shell, ImageData picture, Path file) {
        ImageLoader loader = new ImageLoader();
        loader.data = new ImageData[] {picture};
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        loader.save(png, SWT.IMAGE_PNG);
        try {
            Files.write(file, png.toByteArray());
            Exchange.saySaved(tab.panel(), file);
        } catch (IOException e) {
            String problem = NLS.bind(Messages.cannotSave, file, e.getMessage());
            UiThread.later(shell, () -> BoardFiles.report(shell, List.of(problem)));
        }
    }
}
