package minesweeper.ui.board.skins;

import minesweeper.art.skins.Artwork;
import minesweeper.art.skins.ModernArt;
import minesweeper.art.skins.ModernColours;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** The Modern art, in light and dark. An extension may name its colours after the class and a colon. */
public final class ModernSkin extends ArtSkin implements IExecutableExtension {
    private ModernColours colours = ModernColours.BLUE;

    @Override
    @NonNullByDefault({})
    public void setInitializationData(IConfigurationElement element, String attribute, Object data) {
        if (data instanceof String name) {
            colours = ModernColours.valueOf(name);
        }
    }

    @Override
    public Artwork artwork(boolean dark) {
        return new ModernArt(colours.palette(dark));
    }
}
