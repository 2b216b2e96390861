package minesweeper.app.layout;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.CRC32;
import minesweeper.engine.files.AtomicFile;
import org.eclipse.core.runtime.Platform;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;

/** A window's model as XMI. The last line is a checksum, since a damaged model may parse and still not render. */
public record LayoutFile(Path path) {
    private static final String CHECKSUM = "<!-- crc32 ";

    static LayoutFile ofThisWorkspace() {
        return new LayoutFile(Platform.getLocation().toPath().resolve("workbench.xmi"));
    }

    public MWindow read() throws IOException {
        byte[] content = Files.readAllBytes(path);
        String text = new String(content, StandardCharsets.UTF_8);
        if (!text.equals(sealed(text.substring(0, Math.max(0, text.lastIndexOf(CHECKSUM)))))) {
            throw new IOException("Wrong checksum in " + path);
        }
        var resource = new XMIResourceImpl();
        resource.load(new ByteArrayInputStream(content), Map.of());
        if (resource.getContents().size() == 1 && resource.getContents().remove(0) instanceof MWindow window) {
            return window;
        }
        throw new IOException("No window in " + path);
    }

    /** Takes a copy that belongs to no other model. */
    public void write(MWindow window) throws IOException {
        var resource = new XMIResourceImpl();
        resource.getContents().add((EObject) window);
        var out = new ByteArrayOutputStream();
        resource.save(out, Map.of(XMLResource.OPTION_ENCODING, "UTF-8"));
        Files.createDirectories(path.getParent());
        AtomicFile.write(path, sealed(out.toString(StandardCharsets.UTF_8)).getBytes(StandardCharsets.UTF_8));
    }

    private static String sealed(String xml) {
        var checksum = new CRC32();
        checksum.update(xml.getBytes(StandardCharsets.UTF_8));
        return xml + CHECKSUM + Long.toHexString(checksum.getValue()) + " -->\n";
    }
}
