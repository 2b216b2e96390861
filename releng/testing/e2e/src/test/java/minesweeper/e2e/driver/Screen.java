package minesweeper.e2e.driver;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** The live pixels of Xvfb, which keeps them in a file in the XWD format. */
public final class Screen {
    static final int WIDTH = 1366;
    static final int HEIGHT = 768;
    private static final int HEADER_SIZE_AT = 0;
    private static final int BYTE_ORDER_AT = 28;
    private static final int PALETTE_SIZE_AT = 76;
    private static final int PALETTE_ENTRY_BYTES = 12;

    private final IntBuffer pixels;

    Screen(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer all = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
            ByteOrder order = all.getInt(BYTE_ORDER_AT) == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
            int start = all.getInt(HEADER_SIZE_AT) + all.getInt(PALETTE_SIZE_AT) * PALETTE_ENTRY_BYTES;
            pixels = all.position(start).slice().order(order).asIntBuffer();
        }
    }

    /** Returns a pixel as 0xRRGGBB, or -1 beyond the screen's edge. */
    public int rgb(int x, int y) {
        return x < 0 || y < 0 || x >= WIDTH || y >= HEIGHT ? -1 : pixels.get(y * WIDTH + x) & 0xFFFFFF;
    }

    /** Returns how many pixels have a colour. */
    public long count(int colour) {
        return IntStream.range(0, WIDTH * HEIGHT)
                .filter(at -> rgb(at % WIDTH, at / WIDTH) == colour)
                .count();
    }

    public void save(Path png) throws IOException {
        var picture = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                picture.setRGB(x, y, rgb(x, y));
            }
        }
        ImageIO.write(picture, "png", png.toFile());
    }
}
