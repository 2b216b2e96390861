package minesweeper.ui.board.commands;

import java.util.List;
import minesweeper.engine.text.Texts;
import minesweeper.formats.files.GameFiles;
import minesweeper.ui.board.canvas.Pixels;
import minesweeper.ui.board.canvas.Snapshot;
import minesweeper.ui.board.canvas.Tiles;
import minesweeper.ui.board.tab.BoardTab;

/** Saves the whole board, however much of it is in sight, as a PNG. */
final class BoardPicture {
    private static final Texts TEXTS = Texts.of(BoardPicture.class);

    private BoardPicture() {}

    static void save(BoardTab tab) {
        Exchange.chooseFor(tab, TEXTS.get("savePicture"), List.of("png")).ifPresent(file -> {
            Snapshot picture = new Snapshot(
                    tab.panel().getDisplay(),
                    tab.panel().cells().look(),
                    Tiles.of(tab.activity().game()));
            Exchange.saveInJob(
                    tab.services(), tab.panel(), file, () -> GameFiles.writeBytes(Pixels.png(picture.pixels()), file));
        });
    }
}
