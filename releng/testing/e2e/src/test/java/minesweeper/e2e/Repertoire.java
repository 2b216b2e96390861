package minesweeper.e2e;

import static java.util.Map.entry;

import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import minesweeper.e2e.driver.Player;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The keys and menus that the built product declares, named as xdotool names keys. */
final class Repertoire {
    private static final Map<String, String> X_NAMES = Map.ofEntries(
            entry("M1", "ctrl"),
            entry("CTRL", "ctrl"),
            entry("M2", "shift"),
            entry("SHIFT", "shift"),
            entry("M3", "alt"),
            entry("ALT", "alt"),
            entry("SPACE", "space"),
            entry("CR", "Return"),
            entry("ESC", "Escape"),
            entry("DEL", "Delete"),
            entry("BS", "BackSpace"),
            entry("PAGE_UP", "Page_Up"),
            entry("PAGE_DOWN", "Page_Down"));

    private final List<String> keys = new ArrayList<>();
    private final List<String> askingKeys = new ArrayList<>();
    private final List<String> menus = new ArrayList<>();

    Repertoire() throws Exception {
        List<Declarations> bundles = new ArrayList<>();
        try (Stream<Path> files = Files.list(Player.executable().resolveSibling("plugins"))) {
            for (Path file : files.sorted().toList()) {
                if (file.getFileName().toString().matches("minesweeper\\..*\\.jar")) {
                    Declarations.read(file).ifPresent(bundles::add);
                }
            }
        }
        Set<String> asking = new HashSet<>();
        for (Declarations bundle : bundles) {
            bundle.elements("command")
                    .filter(command -> bundle.text(command, "name").endsWith("…"))
                    .forEach(command -> asking.add(command.getAttribute("id")));
            bundle.elements("menu")
                    .map(menu -> bundle.text(menu, "label"))
                    .filter(label -> label.contains("&"))
                    .forEach(label -> menus.add("alt+" + Character.toLowerCase(label.charAt(label.indexOf('&') + 1))));
        }
        bundles.stream().flatMap(bundle -> bundle.elements("key")).forEach(key -> {
            String command = key.getAttribute("commandId");
            if (!command.equals("minesweeper.exit")) {
                (asking.contains(command) ? askingKeys : keys).add(chord(key.getAttribute("sequence")));
            }
        });
    }

    /** Returns the keys of the commands that act at once, all but Exit. */
    List<String> keys() {
        return keys;
    }

    /** Returns the keys of the commands that open a dialog. */
    List<String> askingKeys() {
        return askingKeys;
    }

    /** Returns the keys that open the menus, from left to right. */
    List<String> menus() {
        return menus;
    }

    private static String chord(String sequence) {
        return Stream.of(sequence.split("\\+(?=.)")).map(Repertoire::xName).collect(Collectors.joining("+"));
    }

    private static String xName(String key) {
        if (key.length() == 1) {
            // X numbers these keys as ASCII does.
            return Character.isLetterOrDigit(key.charAt(0))
                    ? key.toLowerCase(Locale.ROOT)
                    : "0x" + Integer.toHexString(key.charAt(0));
        }
        String word = key.replaceFirst("ARROW_|NUMPAD_", "");
        String name = word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT);
        return X_NAMES.getOrDefault(key, key.startsWith("NUMPAD_") ? "KP_" + name : name);
    }

    /** A bundle's plugin.xml, with its English texts. */
    private record Declarations(Document xml, Properties texts) {
        static Optional<Declarations> read(Path bundle) throws Exception {
            try (var jar = new JarFile(bundle.toFile())) {
                if (jar.getEntry("plugin.xml") == null) {
                    return Optional.empty();
                }
                var texts = new Properties();
                texts.load(new InputStreamReader(
                        jar.getInputStream(jar.getEntry("plugin.properties")), StandardCharsets.UTF_8));
                Document xml = DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(jar.getInputStream(jar.getEntry("plugin.xml")));
                return Optional.of(new Declarations(xml, texts));
            }
        }

        Stream<Element> elements(String tag) {
            NodeList found = xml.getElementsByTagName(tag);
            return IntStream.range(0, found.getLength()).mapToObj(index -> (Element) found.item(index));
        }

        String text(Element element, String attribute) {
            return texts.getProperty(element.getAttribute(attribute).replace("%", ""), "");
        }
    }
}
