package minesweeper.ui.board.commands;

import java.io.ByteArrayOutputStream;
import java.util.List;
import minesweeper.formats.GameFiles;
import minesweeper.ui.board.canvas.Snapshot;
import minesweeper.ui.board.canvas.Tiles;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.board.text.Messages;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;

/** Saves the whole board, however much of it is in sight, as a PNG. */
final class BoardPicture {
    private BoardPicture() {}

    static void save(BoardTab tab) {
        Exchange.chooseFor(tab, Messages.savePicture, List.of("png")).ifPresent(file -> {
            Snapshot picture = new Snapshot(
                    tab.panel().getDisplay(),
                    tab.panel().cells().look(),
                    Tiles.of(tab.activity().game()));
            Exchange.saveInJob(
                    tab.services(), tab.panel(), file, () -> GameFiles.writeBytes(png(picture.pixels()), file));
        });
    }

    private static byte[] png(ImageData picture) {
        ImageLoader loader = new ImageLoader();
        loader.data = new ImageData[] {picture};
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        loader.save(png, SWT.IMAGE_PNG);
        return png.toByteArray();
    }
}
