import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;

/**
 * Draws the program's icon for each system: PNG files, an ICO file and an ICNS file.
 *
 * <p>Usage: {@code java -cp boot.jar Icons.java SVG FOLDER}
 */
public final class Icons {
    private static final List<Integer> SIDES = List.of(16, 32, 48, 64, 128, 256, 512, 1024);

    private static final List<Integer> ICO_SIDES = List.of(16, 32, 48, 64, 256);
    private static final int ICO_HEADER = 6;
    private static final int ICO_ENTRY = 16;

    private static final Map<String, Integer> ICNS_TYPES =
            new TreeMap<>(Map.of("ic07", 128, "ic08", 256, "ic09", 512, "ic10", 1024, "ic11", 32, "ic12", 64));
    private static final int ICNS_HEADER = 8;

    private Icons() {}

    public static void main(String[] args) throws IOException {
        SVGDocument picture = new SVGLoader().load(Path.of(args[0]).toUri().toURL());
        Path folder = Files.createDirectories(Path.of(args[1]));
        Map<Integer, byte[]> pngs = new HashMap<>();
        for (int side : SIDES) {
            pngs.put(side, png(picture, side));
            Files.write(folder.resolve("minesweeper-" + side + ".png"), pngs.get(side));
        }
        Files.write(folder.resolve("minesweeper.ico"), ico(pngs));
        Files.write(folder.resolve("minesweeper.icns"), icns(pngs));
    }

    private static byte[] png(SVGDocument picture, int side) throws IOException {
        var image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D canvas = image.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        picture.render(null, canvas, new ViewBox(side, side));
        canvas.dispose();
        var bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    private static byte[] ico(Map<Integer, byte[]> pngs) {
        int offset = ICO_HEADER + ICO_ENTRY * ICO_SIDES.size();
        int length = offset
                + ICO_SIDES.stream().mapToInt(side -> pngs.get(side).length).sum();
        ByteBuffer file = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        file.putShort((short) 0).putShort((short) 1).putShort((short) ICO_SIDES.size());
        for (int side : ICO_SIDES) {
            byte[] png = pngs.get(side);
            // Width and height (256 is written as 0), no palette, one plane, 32 bits a pixel.
            file.put((byte) side).put((byte) side).putShort((short) 0);
            file.putShort((short) 1).putShort((short) 32);
            file.putInt(png.length).putInt(offset).put(offset, png);
            offset += png.length;
        }
        return file.array();
    }

    private static byte[] icns(Map<Integer, byte[]> pngs) {
        var images = new ByteArrayOutputStream();
        ICNS_TYPES.forEach((type, side) -> images.writeBytes(icnsBlock(type, pngs.get(side))));
        return icnsBlock("icns", images.toByteArray());
    }

    private static byte[] icnsBlock(String type, byte[] content) {
        int length = ICNS_HEADER + content.length;
        return ByteBuffer.allocate(length)
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .putInt(length)
                .put(content)
                .array();
    }
}
