package minesweeper.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import minesweeper.launcher.equinox.DropIns;
import minesweeper.launcher.equinox.Equinox;
import minesweeper.launcher.folders.Folders;
import minesweeper.launcher.folders.Installation;
import minesweeper.launcher.folders.Workspace;
import minesweeper.launcher.quickstart.ClassArchive;
import minesweeper.launcher.quickstart.IconCache;
import org.osgi.framework.Bundle;

/**
 * For builds and installers: fills the installation's {@code cache} folder, so that each user's first start is as quick
 * as later ones. Needs no display.
 */
public final class Prepare {
    private static final List<String> ICON_BUNDLES =
            List.of("minesweeper.", "org.eclipse.jface", "org.eclipse.e4.ui.workbench.renderers.swt");

    private Prepare() {}

    public static void main(String[] args) throws Exception {
        Installation installation = Installation.ofThisProgram();
        System.setProperty("java.awt.headless", "true");
        Folders.delete(installation.cache());
        Path home = Files.createTempDirectory("minesweeper");
        try (var archive = new ClassArchive(installation)) {
            var dropIns = new DropIns(home, notice -> {});
            var equinox = new Equinox(installation, dropIns, Workspace.in(home), installation.frameworkSeed());
            equinox.run(Prepare::drawIcons);
            if (!archive.make(installation.cache().resolve("classes.jsa"), List.of())) {
                System.err.println("This Java made no class archive, so the game will start more slowly.");
            }
        } finally {
            Folders.delete(home);
        }
    }

    private static int drawIcons(List<Bundle> bundles) throws IOException {
        for (Bundle bundle : bundles) {
            Enumeration<URL> icons = bundle.findEntries("/", "*.svg", true);
            if (icons != null && ICON_BUNDLES.stream().anyMatch(bundle.getSymbolicName()::startsWith)) {
                for (URL icon : Collections.list(icons)) {
                    draw(icon, 100);
                    draw(icon, 200);
                }
            }
        }
        return 0;
    }

    private static void draw(URL icon, int zoom) throws IOException {
        try (InputStream svg = icon.openStream()) {
            new IconCache().rasterizeSVG(svg, zoom);
        }
    }
}
