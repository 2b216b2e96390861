package minesweeper.ui.board.skins;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Transform;

/** A picture whose parts are painted at any size without blur, as blocks of one colour. */
final class SkinSheet {
    /** A block of a part, from the part's corner. */
    private record Block(Color colour, Rectangle place) {}

    private final ImageData image;
    private final Map<Rectangle, List<Block>> parts = new HashMap<>();

    SkinSheet(ImageData image) {
        this.image = image;
    }

    RGB colourAt(int x, int y) {
        return image.palette.getRGB(image.getPixel(x, y));
    }

    /** SWT would scale an image twice on a scaled screen, and smooth it on some. Boxes land on the screen's own pixels. */
    void paint(GC gc, Rectangle part, int x, int y, int width, int height) {
        if (width <= 0 || height <= 0) {
            return;
        }
        Transform before = new Transform(gc.getDevice());
        Transform scaled = new Transform(gc.getDevice());
        gc.getTransform(before);
        gc.getTransform(scaled);
        scaled.translate(x, y);
        scaled.scale((float) width / part.width, (float) height / part.height);
        gc.setTransform(scaled);
        gc.setAntialias(SWT.OFF);
        for (Block block : parts.computeIfAbsent(part, this::blocks)) {
            gc.setBackground(block.colour());
            gc.fillRectangle(block.place());
        }
        gc.setTransform(before);
        scaled.dispose();
        before.dispose();
    }

    /** Each run of a colour in a row is a block, or makes the same run of the row above taller. */
    private List<Block> blocks(Rectangle part) {
        List<Block> blocks = new ArrayList<>();
        @Nullable Block[] above = new Block[part.width];
        for (int y = 0; y < part.height; y++) {
            for (int start = 0, end = 0; start < part.width; start = end) {
                RGB colour = colourAt(part.x + start, part.y + y);
                while (end < part.width && colourAt(part.x + end, part.y + y).equals(colour)) {
                    end++;
                }
                Block last = above[start];
                if (last != null
                        && last.place().y + last.place().height == y
                        && last.place().width == end - start
                        && last.colour().getRGB().equals(colour)) {
                    last.place().height++;
                } else {
                    Block block = new Block(new Color(colour), new Rectangle(start, y, end - start, 1));
                    above[start] = block;
                    blocks.add(block);
                }
            }
        }
        return blocks;
    }
}
