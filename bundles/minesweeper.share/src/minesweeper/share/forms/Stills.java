package minesweeper.share.forms;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import minesweeper.art.skins.TileKind;
import minesweeper.engine.geometry.Geometry;
import minesweeper.engine.play.Game;
import minesweeper.share.SharedGame;
import minesweeper.share.picture.BoardPicture;
import minesweeper.share.picture.ImageSurface;

/** Pictures of what a file shows, for a preview. */
public final class Stills {
    private static final int BOARD_PIXELS = 1000;
    private static final int SMALLEST_CELL = 8;
    private static final int LARGEST_CELL = 48;

    private Stills() {}

    /** Reads back a card, or what an animation ends on. */
    public static BufferedImage last(byte[] file) {
        try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            BufferedImage still =
                    new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_RGB);
            Graphics2D graphics = still.createGraphics();
            // A frame holds only what changed.
            for (int frame = 0; frame < reader.getNumImages(true); frame++) {
                var facts = (IIOMetadataNode) reader.getImageMetadata(frame).getAsTree("javax_imageio_1.0");
                graphics.drawImage(reader.read(frame), offset(facts, "Horizontal"), offset(facts, "Vertical"), null);
            }
            return still;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the board as the game ends. */
    public static BufferedImage board(SharedGame shared) {
        Game game = shared.recording().play();
        Geometry geometry = BoardPicture.fitted(game.size(), SMALLEST_CELL, LARGEST_CELL, BOARD_PIXELS, BOARD_PIXELS);
        BoardPicture board = new BoardPicture(shared.artwork(), geometry, 0, 0);
        BufferedImage still =
                new BufferedImage(board.bounds().width(), board.bounds().height(), BufferedImage.TYPE_INT_RGB);
        ImageSurface surface = ImageSurface.on(still);
        surface.fill(shared.artwork().groundColor(), board.bounds());
        board.paint(surface, board.bounds(), cell -> TileKind.of(game, cell));
        return still;
    }

    private static int offset(IIOMetadataNode facts, String axis) {
        return facts.getElementsByTagName(axis + "PixelOffset").item(0) instanceof IIOMetadataNode offset
                ? Integer.parseInt(offset.getAttribute("value"))
                : 0;
    }
}
