package minesweeper.app.look;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.ToolItem;

/** Fades the icons of disabled toolbar buttons into any background. SWT pales them, which shines in the dark. */
final class DisabledIcons {
    private static final String FADED = DisabledIcons.class.getName();
    private static final double OPACITY = 0.4;

    private DisabledIcons() {}

    static void install(Display display) {
        // SWT sends this for each new widget.
        display.addListener(SWT.Skin, event -> {
            if (event.widget instanceof ToolItem button && button.getImage() != null && button.getData(FADED) == null) {
                Image icon = button.getImage();
                var faded = new Image(display, (ImageDataProvider) zoom -> fade(icon.getImageData(zoom)));
                button.setDisabledImage(faded);
                button.setData(FADED, true);
                // Eclipse internal: without this mark the workbench puts a pale icon in its place.
                button.setData("disabledURI", "");
                button.addDisposeListener(disposal -> faded.dispose());
            }
        });
    }

    private static ImageData fade(ImageData icon) {
        var faded = new ImageData(icon.width, icon.height, 24, new PaletteData(0xff0000, 0xff00, 0xff));
        for (int y = 0; y < icon.height; y++) {
            for (int x = 0; x < icon.width; x++) {
                RGB colour = icon.palette.getRGB(icon.getPixel(x, y));
                int grey = (int) (0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue);
                faded.setPixel(x, y, grey * 0x010101);
                faded.setAlpha(x, y, (int) (icon.getAlpha(x, y) * OPACITY));
            }
        }
        return faded;
    }
}
