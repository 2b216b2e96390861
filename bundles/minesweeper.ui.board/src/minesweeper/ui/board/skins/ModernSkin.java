package minesweeper.ui.board.skins;

import minesweeper.art.skins.Artwork;
import minesweeper.art.skins.ModernArt;
import minesweeper.art.skins.ModernPalette;

/** The Modern art, in light and dark. */
public final class ModernSkin extends ArtSkin {
    @Override
    public Artwork artwork(boolean dark) {
        return new ModernArt(ModernPalette.of(dark));
    }
}
