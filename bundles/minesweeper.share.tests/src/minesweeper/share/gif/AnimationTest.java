package minesweeper.share.gif;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import minesweeper.art.Box;
import minesweeper.art.skins.TileKind;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.share.PlayedGames;
import minesweeper.share.TooLargeException;
import minesweeper.share.picture.BoardPicture;
import minesweeper.share.picture.ImageSurface;
import org.junit.jupiter.api.Test;

class AnimationTest {
    /** What a viewer shows at some moment, and for how many hundredths of a second it shows each frame. */
    private record Viewing(BufferedImage picture, List<Integer> delays) {
        int length() {
            return delays.stream().mapToInt(Integer::intValue).sum();
        }
    }

    @Test
    void onEveryShapeTheFramesEndOnTheFinalPositionAndTakeTheGamesTime() throws Exception {
        for (Shape shape : Shapes.all()) {
            Game game = PlayedGames.won(new BoardSize(6, 5, 7, shape), 3, 70);

            Viewing viewing = view(game, Integer.MAX_VALUE);

            assertShows(game, viewing.picture, Game.NO_CELL);
            assertEquals(game.timeMs() / 10 + Animation.REST, viewing.length(), shape.id());
            assertTrue(Collections.min(viewing.delays) >= 2, "A browser would draw out " + viewing.delays);
        }
    }

    @Test
    void midwayItShowsTheGameAsItStoodWithThePointerOnTheLastCell() throws Exception {
        Game game = PlayedGames.won(new BoardSize(6, 5, 9), 3, 200);
        Game then = game.after(game.startIndex() + 6);

        BufferedImage picture = view(game, (int) then.timeMs() / 10 + 10).picture;

        assertShows(then, picture, then.pointerCell());
    }

    @Test
    void aLossAGameUnderWayAndAWinInOneClickEndAsTheyDid() throws Exception {
        BoardSize size = new BoardSize(6, 5, 9);
        for (Game game : List.of(
                PlayedGames.lost(size, 3, 1234),
                PlayedGames.upTo(12, size, 3, 90),
                PlayedGames.won(new BoardSize(3, 3, 0), 3, 0))) {
            Viewing viewing = view(game, Integer.MAX_VALUE);

            assertShows(game, viewing.picture, Game.NO_CELL);
            assertEquals(game.timeMs() / 10 + Animation.REST, viewing.length());
        }
    }

    @Test
    void aMinuteOfExpertWithARestlessPointerStaysUnderAMegabyte() throws Exception {
        Game clicks = PlayedGames.won(BoardSize.EXPERT, 3, 200);
        Game game = clicks.after(clicks.startIndex() + 1);
        for (Input click :
                clicks.inputs().subList(game.inputs().size(), clicks.inputs().size())) {
            for (int early = 160; early > 0; early -= 40) {
                game.apply(new Input(
                        click.timeMs() - early, InputKind.MOVE, click.x() - early / 5, click.y() + early / 9));
            }
            game.apply(click);
        }
        assertTrue(game.timeMs() >= 60_000, game.timeMs() + " ms");

        int bytes = Animation.gif(PlayedGames.shared(game, "Ada", false)).length;

        assertTrue(bytes < 1_000_000, bytes + " bytes");
    }

    @Test
    void tooLargeABoardAndTooLongAGameAreRefusedWithTheLimit() {
        assertTrue(refusal(PlayedGames.lost(new BoardSize(101, 3, 90), 1, 10)).contains("at most 100 columns"));
        assertTrue(
                refusal(PlayedGames.lost(new BoardSize(9, 9, 30), 1, 1_200_001)).contains("at most 20 minutes"));
    }

    private static String refusal(Game game) {
        return String.valueOf(
                assertThrows(TooLargeException.class, () -> Animation.gif(PlayedGames.shared(game, "", false)))
                        .getMessage());
    }

    /** Compares with the cells drawn afresh. The pointer must hide some of its cell, and may hide some of those beside it. */
    private static void assertShows(Game game, BufferedImage picture, int pointerCell) {
        BoardPicture board = new Scene(PlayedGames.shared(game, "", false)).board();
        BufferedImage fresh = new BufferedImage(picture.getWidth(), picture.getHeight(), BufferedImage.TYPE_INT_RGB);
        board.paint(ImageSurface.on(fresh), board.bounds(), cell -> TileKind.of(game, cell));
        for (int cell = 0; cell < game.size().cells(); cell++) {
            if (pointerCell == Game.NO_CELL
                    || cell == pointerCell
                    || !game.size().isNear(cell, pointerCell)) {
                assertEquals(
                        cell == pointerCell,
                        differ(fresh, picture, board.boundsOf(cell)),
                        "cell " + cell + " of " + game.size());
            }
        }
    }

    /** Allows for the palette, which lacks some blends at edges. */
    private static boolean differ(BufferedImage one, BufferedImage other, Box box) {
        int[] first = one.getRaster().getPixels(box.x(), box.y(), box.width(), box.height(), (int[]) null);
        int[] second = other.getRaster().getPixels(box.x(), box.y(), box.width(), box.height(), (int[]) null);
        return IntStream.range(0, first.length).anyMatch(i -> Math.abs(first[i] - second[i]) > 40);
    }

    private static Viewing view(Game game, int untilHundredths) throws Exception {
        byte[] gif = Animation.gif(PlayedGames.shared(game, "Ada", false));
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif)));
        Viewing viewing = new Viewing(
                new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_RGB),
                new ArrayList<>());
        for (int i = 0; i < reader.getNumImages(true) && viewing.length() <= untilHundredths; i++) {
            var tree = (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
            assertEquals(0, tree.getElementsByTagName("LocalColorTable").getLength());
            viewing.picture
                    .createGraphics()
                    .drawImage(
                            reader.read(i),
                            number(tree, "ImageDescriptor", "imageLeftPosition"),
                            number(tree, "ImageDescriptor", "imageTopPosition"),
                            null);
            viewing.delays.add(number(tree, "GraphicControlExtension", "delayTime"));
        }
        return viewing;
    }

    private static int number(IIOMetadataNode tree, String element, String attribute) {
        return Integer.parseInt(
                ((IIOMetadataNode) tree.getElementsByTagName(element).item(0)).getAttribute(attribute));
    }
}
