package minesweeper.share.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import minesweeper.art.skins.Artwork;
import minesweeper.art.skins.ClassicArt;
import minesweeper.art.skins.ModernArt;
import minesweeper.art.skins.ModernPalette;
import minesweeper.art.skins.TileKind;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.geometry.Geometry;
import org.junit.jupiter.api.Test;

class TileSetTest {
    @Test
    void noTwoTilesThatMeanDifferentThingsLookTheSameOnAnyShape() {
        // A pushed cell is meant to look like an empty one.
        List<TileKind> kinds = Stream.of(TileKind.values())
                .filter(tile -> tile != TileKind.PUSHED)
                .toList();
        for (Artwork artwork : List.of(new ClassicArt(), new ModernArt(ModernPalette.of(true)))) {
            for (Shape shape : Shapes.all()) {
                TileSet tiles = new TileSet(artwork, new Geometry(shape.levels().get(0), 24));
                int form = tiles.forms() - 1;
                assertEquals(
                        kinds.size(),
                        kinds.stream()
                                .map(tile -> pixels(tiles.image(tile, form)))
                                .distinct()
                                .count(),
                        shape.id());
            }
        }
    }

    private static List<Integer> pixels(BufferedImage image) {
        int width = image.getWidth();
        return Arrays.stream(image.getRGB(0, 0, width, image.getHeight(), null, 0, width))
                .boxed()
                .toList();
    }
}
