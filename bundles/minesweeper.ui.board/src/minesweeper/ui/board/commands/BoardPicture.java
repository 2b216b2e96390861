package minesweeper.ui.board.commands;

import java.util.List;
import minesweeper.formats.GameFiles;
import minesweeper.ui.board.canvas.Pixels;
import minesweeper.ui.board.canvas.Snapshot;
import minesweeper.ui.board.canvas.Tiles;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.board.text.Messages;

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
                    tab.services(), tab.panel(), file, () -> GameFiles.writeBytes(Pixels.png(picture.pixels()), file));
        });
    }
}
