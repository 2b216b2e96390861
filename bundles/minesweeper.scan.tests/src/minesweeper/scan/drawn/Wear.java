package minesweeper.scan.drawn;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.ConvolveOp;
import java.awt.image.Kernel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import minesweeper.scan.picture.Picture;

/** What happens to a screenshot on its way: scaling, blur and compression. */
public final class Wear {
    private Wear() {}

    public static BufferedImage scaled(BufferedImage image, double factor, boolean smooth) {
        BufferedImage scaled = new BufferedImage(
                (int) Math.ceil(image.getWidth() * factor),
                (int) Math.ceil(image.getHeight() * factor),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = scaled.createGraphics();
        pen.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION,
                smooth
                        ? RenderingHints.VALUE_INTERPOLATION_BILINEAR
                        : RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        pen.scale(factor, factor);
        pen.drawImage(image, 0, 0, null);
        pen.dispose();
        return scaled;
    }

    /** Gives each pixel a share, up to a third, of each of its neighbours. */
    public static BufferedImage blurred(BufferedImage image, float share) {
        float[] line = {share, 1 - 2 * share, share};
        BufferedImage across = new ConvolveOp(new Kernel(3, 1, line), ConvolveOp.EDGE_NO_OP, null).filter(image, null);
        return new ConvolveOp(new Kernel(1, 3, line), ConvolveOp.EDGE_NO_OP, null).filter(across, null);
    }

    public static BufferedImage compressed(BufferedImage image, float quality) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionQuality(quality);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), settings);
            out.flush();
            return ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes.toByteArray())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
    }

    /** Scales, and then blurs or compresses or both or neither, as chance has it. */
    public static BufferedImage worn(BufferedImage image, double factor, Dice dice) {
        BufferedImage worn = factor == 1 ? image : scaled(image, factor, factor < 1 || dice.chance(0.7));
        worn = dice.chance(0.25) ? blurred(worn, (float) dice.between(0.05, 0.22)) : worn;
        return dice.chance(0.35) ? compressed(worn, (float) dice.between(0.5, 0.95)) : worn;
    }

    public static Picture picture(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        return Picture.ofArgb(width, height, image.getRGB(0, 0, width, height, null, 0, width));
    }
}
