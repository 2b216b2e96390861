package minesweeper.ui.board.tab;

import java.util.HashMap;
import java.util.Map;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.graphics.Image;

/** This bundle's icons. They are few and shared by all tabs, so they live as long as the display. */
public final class Icons {
    private static final Map<String, Image> LOADED = new HashMap<>();

    private Icons() {}

    public static Image get(String name) {
        return LOADED.computeIfAbsent(name, missing -> {
            ImageDescriptor file = ResourceLocator.imageDescriptorFromBundle(Icons.class, "icons/" + name + ".svg")
                    .orElseThrow();
            // As data, since the descriptor itself would first unpack the file to a disk that may be full.
            return JFaceResources.getResources()
                    .create(ImageDescriptor.createFromImageDataProvider(file::getImageData));
        });
    }
}
