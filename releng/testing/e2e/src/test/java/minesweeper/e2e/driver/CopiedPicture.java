package minesweeper.e2e.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.Image;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Another program, which holds a picture on the clipboard as a screenshot tool does. */
public record CopiedPicture(Image image) implements Transferable {
    /** Returns once the picture can be pasted. */
    public static void put(Desktop desktop, Path png) throws Exception {
        Path classes = Path.of(CopiedPicture.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Process owner = desktop.spawn(desktop.program(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        classes.toString(),
                        CopiedPicture.class.getName(),
                        png.toString())
                .redirectErrorStream(true));
        assertEquals("copied", owner.inputReader().readLine());
    }

    public static void main(String[] arguments) throws IOException {
        CopiedPicture picture = new CopiedPicture(ImageIO.read(new File(arguments[0])));
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(picture, null);
        System.out.println("copied");
        System.in.read();
    }

    @Override
    public DataFlavor[] getTransferDataFlavors() {
        return new DataFlavor[] {DataFlavor.imageFlavor};
    }

    @Override
    public boolean isDataFlavorSupported(DataFlavor flavor) {
        return flavor.equals(DataFlavor.imageFlavor);
    }

    @Override
    public Object getTransferData(DataFlavor flavor) {
        return image;
    }
}
