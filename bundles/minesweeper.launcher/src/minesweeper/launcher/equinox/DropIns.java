package minesweeper.launcher.equinox;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import minesweeper.engine.text.Texts;
import minesweeper.launcher.folders.Folders;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** The bundles in the data folder's {@code plugins}. One that is broken is reported and left out. */
public final class DropIns {
    private static final Texts TEXTS = Texts.of(DropIns.class);

    private final Path folder;
    private final Consumer<String> notices;
    private final Map<Path, Bundle> installed = new LinkedHashMap<>();

    public DropIns(Path folder, Consumer<String> notices) {
        this.folder = folder;
        this.notices = notices;
    }

    List<Path> files() throws IOException {
        if (!Files.isReadable(folder)) {
            return List.of();
        }
        return Folders.list(folder).stream()
                .filter(file -> !file.getFileName().toString().startsWith("."))
                .toList();
    }

    void install(BundleContext framework, List<Bundle> shipped) throws IOException, BundleException {
        for (Path file : files()) {
            try {
                Bundle bundle = Equinox.install(framework, file);
                installed.put(file, bundle);
                check(bundle, framework);
                refuseIdleFragment(bundle, shipped);
            } catch (BundleException broken) {
                leaveOut(file, broken);
            }
        }
        if (!installed.isEmpty()) {
            Equinox.wiring(framework).resolveBundles(installed.values());
        }
    }

    private static void check(Bundle bundle, BundleContext framework) throws BundleException {
        String name = bundle.getSymbolicName();
        if (name == null) {
            throw new BundleException(TEXTS.get("notABundle"));
        }
        if (Arrays.stream(framework.getBundles())
                .anyMatch(
                        other -> other.getBundleId() < bundle.getBundleId() && name.equals(other.getSymbolicName()))) {
            throw new BundleException(TEXTS.get("nameTaken", name));
        }
        URL extensions = bundle.getEntry("plugin.xml");
        if (extensions != null) {
            try (InputStream in = extensions.openStream()) {
                SAXParserFactory.newDefaultInstance().newSAXParser().parse(in, new DefaultHandler());
            } catch (IOException | SAXException | ParserConfigurationException malformed) {
                throw new BundleException(TEXTS.get("badExtensions", malformed.getMessage()));
            }
        }
    }

    /** The shipped bundles' classes and texts come from the class path, which a fragment cannot join. */
    private static void refuseIdleFragment(Bundle bundle, List<Bundle> shipped) throws BundleException {
        String host = String.valueOf(bundle.getHeaders("").get(Constants.FRAGMENT_HOST))
                .split(";")[0]
                .strip();
        if (shipped.stream().anyMatch(ours -> host.equals(ours.getSymbolicName()))
                && bundle.getEntry("fragment.xml") == null) {
            throw new BundleException(TEXTS.get("fragmentOfShipped", host));
        }
    }

    void start() throws BundleException {
        for (Map.Entry<Path, Bundle> plugIn : new LinkedHashMap<>(installed).entrySet()) {
            Bundle bundle = plugIn.getValue();
            try {
                String host = bundle.getHeaders("").get(Constants.FRAGMENT_HOST);
                if (host == null) {
                    bundle.start(Bundle.START_TRANSIENT | Bundle.START_ACTIVATION_POLICY);
                } else if (bundle.getState() == Bundle.INSTALLED) {
                    throw new BundleException(Constants.FRAGMENT_HOST + ": " + host, BundleException.RESOLVE_ERROR);
                }
            } catch (BundleException broken) {
                leaveOut(plugIn.getKey(), broken);
            }
        }
    }

    private void leaveOut(Path file, BundleException broken) throws BundleException {
        notices.accept(TEXTS.get("brokenPlugIn", file.getFileName(), reason(broken)));
        Bundle bundle = installed.remove(file);
        if (bundle != null) {
            bundle.uninstall();
        }
    }

    private static String reason(BundleException broken) {
        String detail =
                String.valueOf(broken.getMessage()).replaceAll("\\s+", " ").strip();
        Throwable cause = broken.getCause();
        if (cause instanceof IOException || broken.getType() == BundleException.READ_ERROR) {
            return TEXTS.get("notABundle");
        }
        if (broken.getType() == BundleException.RESOLVE_ERROR) {
            return TEXTS.get("missingRequirement", detail);
        }
        return cause == null ? detail : detail + " (" + cause + ")";
    }
}
