package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import minesweeper.engine.Shapes;
import minesweeper.store.StoreException;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.canvas.Pixels;
import minesweeper.ui.board.canvas.Snapshot;
import minesweeper.ui.board.extensions.PictureSkins;
import minesweeper.ui.board.extensions.Skins;
import minesweeper.ui.board.incoming.BoardFiles;
import minesweeper.ui.board.skins.PictureSkin;
import minesweeper.ui.services.notices.Notices;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureSkinTest {
    private final Settings settings = Workbench.services().settings();

    @TempDir
    Path folder;

    @AfterEach
    void takeItOff() throws StoreException {
        settings.store().setToDefault(Settings.SKIN);
        for (String name : PictureSkins.folder().names()) {
            PictureSkins.folder().remove(name);
            PictureSkins.forget(name);
        }
        Workbench.services().notices().dismiss();
    }

    /** Noise in 16 colours, in which a sprite from the wrong place or a blended pixel cannot hide. */
    private static ImageData sheet(int depth) {
        RGB[] colours = IntStream.range(0, 16)
                .mapToObj(i -> new RGB(16 * i, 255 - 16 * i, 64 * (i % 4)))
                .toArray(RGB[]::new);
        ImageData sheet = new ImageData(144, 122, depth, new PaletteData(colours));
        Random random = new Random(1);
        IntStream.range(0, 144 * 122).forEach(i -> sheet.setPixel(i % 144, i / 144, random.nextInt(16)));
        return sheet;
    }

    private Path bitmap(String name, int depth, boolean runs) throws IOException {
        ImageData sheet = sheet(depth);
        byte[][] channels = new byte[3][1 << depth];
        RGB[] colours = sheet.getRGBs();
        for (int i = 0; i < colours.length; i++) {
            channels[0][i] = (byte) colours[i].red;
            channels[1][i] = (byte) colours[i].green;
            channels[2][i] = (byte) colours[i].blue;
        }
        int type = depth == 4 ? BufferedImage.TYPE_BYTE_BINARY : BufferedImage.TYPE_BYTE_INDEXED;
        BufferedImage image = new BufferedImage(
                144, 122, type, new IndexColorModel(depth, 1 << depth, channels[0], channels[1], channels[2]));
        IntStream.range(0, 144 * 122)
                .forEach(i -> image.getRaster().setSample(i % 144, i / 144, 0, sheet.getPixel(i % 144, i / 144)));
        ImageWriter writer = ImageIO.getImageWritersByFormatName("bmp").next();
        ImageWriteParam how = writer.getDefaultWriteParam();
        how.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        how.setCompressionType(runs ? "BI_RLE" + depth : "BI_RGB");
        Path file = folder.resolve(name + ".bmp");
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), how);
        }
        return file;
    }

    private static void assertShows(Look look, Tile tile, int left, int top, int side, int zoom) {
        ImageData sheet = sheet(8);
        ImageData drawn = Snapshot.tile(Display.getCurrent(), look, tile, side, zoom);
        for (int i = 0; i < 16 * 16; i++) {
            RGB shown = drawn.palette.getRGB(
                    drawn.getPixel((2 * (i % 16) + 1) * drawn.width / 32, (2 * (i / 16) + 1) * drawn.height / 32));
            assertEquals(
                    sheet.palette.getRGB(sheet.getPixel(left + i % 16, top + i / 16)), shown, tile + " at " + side);
        }
    }

    @ParameterizedTest
    @CsvSource({"4, false", "8, false", "8, true"})
    void aBitmapThatIsOpenedBecomesTheSkinOfSquares(int depth, boolean runs) throws Exception {
        BoardFiles.open(Workbench.page(), List.of(bitmap("R&D 50%", depth, runs)));
        Tabs.await("picture:R&D 50%", () -> settings.store().getString(Settings.SKIN));
        Look look = Look.preferred(settings);
        assertShows(look, Tile.OPEN_8, 128, 0, 16, 100);
        assertShows(look, Tile.FLAG, 48, 16, 24, 200);
        assertShows(look, Tile.MINE_HIT, 80, 16, 37, 100);
        assertSame(look.skin(), look.on(Shapes.SQUARE).skin());
        assertSame(Skins.get("classic"), look.on(Shapes.TORUS).skin());
    }

    @Test
    void noPixelIsBlendedAtAnySizeOrZoom() {
        Look look = new Look(new PictureSkin(sheet(8)), false);
        Set<RGB> colours = Set.of(sheet(8).getRGBs());
        for (int side : new int[] {12, 17, 24, 45}) {
            for (int zoom : new int[] {100, 200}) {
                int[] drawn = Pixels.of(Snapshot.tile(Display.getCurrent(), look, Tile.COVERED, side, zoom))
                        .argb();
                assertTrue(
                        IntStream.of(drawn)
                                .mapToObj(rgb -> new RGB(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF))
                                .allMatch(colours::contains),
                        side + " at " + zoom);
            }
        }
    }

    @Test
    void aScreenshotOfThatSizeIsNoSkin() {
        assertTrue(PictureSkin.isLaidOutAsOne(sheet(8)::getPixel));
        assertFalse(PictureSkin.isLaidOutAsOne((x, y) -> x % 16 * 16 + y % 16));
    }

    @Test
    void classicStandsInForASkinThatIsGoneUntilItIsBack() throws StoreException {
        Notices notices = Workbench.services().notices();
        assertSame(Skins.get("classic"), Skins.get("picture:gone"));
        assertTrue(notices.isShowing());
        PictureSkins.folder().add("gone", Pixels.png(Pixels.of(sheet(8)).image()));
        assertTrue(Skins.get("picture:gone") instanceof PictureSkin);
    }
}
