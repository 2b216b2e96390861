package minesweeper.ui.board.skins;

import minesweeper.art.skins.Artwork;
import minesweeper.art.skins.ClassicArt;

/** The Classic art, which is the same in a dark window. */
public final class ClassicSkin extends ArtSkin {
    @Override
    public Artwork artwork(boolean dark) {
        return new ClassicArt();
    }
}
