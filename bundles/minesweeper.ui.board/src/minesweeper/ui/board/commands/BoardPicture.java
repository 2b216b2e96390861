package minesweeper.ui.board.commands;

import java.io.ByteArrayOutputStream;
import java.util.List;
import minesweeper.formats.GameFiles;
import minesweeper.ui.board.canvas.Snapshot;
import minesweeper.ui.board.editor.BoardTab;
import minesweeper.ui.board.text.Messages;
import minesweeper.ui.board.workbench.FileChooser;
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
                .ifPresent(
                        file -> Exchange.saveInJob(tab.panel(), file, () -> GameFiles.writeBytes(png(picture), file)));
    }

    private static byte[] png(ImageData picture) {
        ImageLoader loader = new ImageLoader();
        loader.data = new ImageData[] {picture};
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        loader.save(png, SWT.IMAGE_PNG);
        return png.toByteArray();
    }
}
