import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Turns each product that Tycho assembled into the one that ships: smaller, and quicker to start.
 *
 * <p>Usage: {@code java Finish.java play|dist PRODUCTS DESTINATION}. With {@code dist}, each PRODUCTS/OS/WS/ARCH becomes
 * DESTINATION/SYSTEM-ARCH/minesweeper. With {@code play}, the only one becomes DESTINATION/minesweeper and gets its caches.
 */
public final class Finish {
    private static final Map<String, String> SYSTEMS = Map.of("linux", "linux", "win32", "windows", "macosx", "macos");
    private static final Map<String, String> SQLITE_SYSTEMS =
            Map.of("linux", "Linux", "windows", "Windows", "macos", "Mac");

    /** The workbench requires these but runs none of their code here, so only their manifests ship. */
    private static final Pattern UNUSED =
            Pattern.compile("(com\\.sun\\.jna.*|org\\.apache\\.batik\\..*|org\\.apache\\.xmlgraphics)_.*");

    /** Of ICU's 14 MB only the plural rules are used, and the packages of code that reads them. */
    private static final Pattern UNUSED_IN_ICU = Pattern.compile(
            "com/ibm/icu/(?!ICUConfig|impl/data/icudata/plural|(text|util|impl|impl/locale|impl/number|impl/number/range)/[^/]*$).*");

    /** Java does not archive classes from signed jars. */
    private static final Pattern SIGNATURE = Pattern.compile("META-INF/[^/]*\\.(SF|RSA|DSA|EC)");

    private static final Pattern SWT_LIBRARY = Pattern.compile("[^/]*swt[^/]*\\.(so|dll|jnilib)");
    private static final String SQLITE_LIBRARIES = "org/sqlite/native/";

    private final Path from;
    private final Path to;
    private final String system;
    private final String arch;
    private final Set<String> classList = new LinkedHashSet<>();
    private final Map<String, Integer> listedClasses = new HashMap<>();

    private Finish(Path from, Path to, String system, String arch) {
        this.from = from;
        this.to = to;
        this.system = system;
        this.arch = arch;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        boolean forThisMachine = args[0].equals("play");
        Path products = Path.of(args[1]);
        Path destination = Path.of(args[2]);
        delete(destination);
        for (Path plugins : find(products, "plugins")) {
            Path environment = products.relativize(plugins);
            String system = SYSTEMS.get(environment.getName(0).toString());
            String arch = environment.getName(2).toString();
            Path parent = forThisMachine ? destination : destination.resolve(system + "-" + arch);
            var product = new Finish(plugins.getParent(), parent.resolve("minesweeper"), system, arch);
            product.run();
            if (forThisMachine) {
                product.prepare();
            }
        }
    }

    private void prepare() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String bootJar = to.toRealPath().resolve("boot.jar").toString();
        var command =
                new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-cp", bootJar, "minesweeper.launcher.Prepare");
        if (command.inheritIO().start().waitFor() != 0) {
            throw new IOException("The product in " + to + " does not start");
        }
    }

    private void run() throws IOException {
        Files.createDirectories(to.resolve("plugins"));
        Files.createDirectories(to.resolve("lib"));
        List<String> files = new ArrayList<>(List.of("window.options", "LICENSE", "NOTICE"));
        files.addAll(system.equals("windows") ? List.of("minesweeper.cmd", "needs-java.js") : List.of("minesweeper"));
        for (String name : files) {
            Files.copy(from.resolve(name), to.resolve(name), StandardCopyOption.COPY_ATTRIBUTES);
        }
        classList.addAll(Files.readAllLines(from.resolve("classes.list")));
        List<String> jars = new ArrayList<>();
        try (Stream<Path> bundles = Files.list(from.resolve("plugins"))) {
            for (Path bundle : bundles.sorted().toList()) {
                repack(bundle);
                jars.add(bundle.getFileName().toString());
            }
        }
        Files.write(to.resolve("classes.list"), classList);
        writeBootJar(jars);
    }

    private void repack(Path bundle) throws IOException {
        String name = bundle.getFileName().toString();
        try (var in = new ZipFile(bundle.toFile());
                var out = new JarOutputStream(
                        new BufferedOutputStream(
                                Files.newOutputStream(to.resolve("plugins").resolve(name))),
                        manifest(in))) {
            if (UNUSED.matcher(name).matches()) {
                return;
            }
            for (ZipEntry entry : in.stream().toList()) {
                try (InputStream content = in.getInputStream(entry)) {
                    place(entry.getName(), content, out);
                }
                if (classList.contains(entry.getName().replaceFirst("\\.class$", ""))) {
                    listedClasses.merge(name, 1, Integer::sum);
                }
            }
        }
    }

    private static Manifest manifest(ZipFile jar) throws IOException {
        try (InputStream in = jar.getInputStream(jar.getEntry(JarFile.MANIFEST_NAME))) {
            var manifest = new Manifest(in);
            // The sections hold the signature's digests.
            manifest.getEntries().clear();
            return manifest;
        }
    }

    private void place(String path, InputStream content, JarOutputStream jar) throws IOException {
        String ourSqlite = SQLITE_LIBRARIES + SQLITE_SYSTEMS.get(system) + "/" + arch + "/";
        if (SWT_LIBRARY.matcher(path).matches() || path.startsWith(ourSqlite) && !path.endsWith("/")) {
            Files.copy(content, to.resolve("lib").resolve(path.substring(path.lastIndexOf('/') + 1)));
        } else if (!path.equals(JarFile.MANIFEST_NAME)
                && !path.startsWith(SQLITE_LIBRARIES)
                && !SIGNATURE.matcher(path).matches()
                && !UNUSED_IN_ICU.matcher(path).matches()) {
            store(path, content.readAllBytes(), jar);
            if (path.startsWith("minesweeper/") && path.endsWith(".class")) {
                classList.add(path.substring(0, path.length() - ".class".length()));
            }
        }
    }

    /** Uncompressed: quicker to read, and the download compresses better as a whole. */
    private static void store(String path, byte[] content, JarOutputStream jar) throws IOException {
        var checksum = new CRC32();
        checksum.update(content);
        var entry = new ZipEntry(path);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(content.length);
        entry.setCrc(checksum.getValue());
        jar.putNextEntry(entry);
        jar.write(content);
    }

    /**
     * A jar of nothing but the class path. The launcher comes first, and then the jars with most classes to archive:
     * for each class, Java 17 resolves the path of every jar before its own, which on Windows takes minutes.
     */
    private void writeBootJar(List<String> jars) throws IOException {
        String classPath = jars.stream()
                .sorted(Comparator.comparing((String jar) -> !jar.startsWith("minesweeper.launcher"))
                        .thenComparing(jar -> -listedClasses.getOrDefault(jar, 0)))
                .map(jar -> "plugins/" + jar)
                .collect(Collectors.joining(" "));
        var manifest = new Manifest();
        Attributes main = manifest.getMainAttributes();
        main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        main.put(Attributes.Name.MAIN_CLASS, "minesweeper.launcher.Main");
        main.put(Attributes.Name.CLASS_PATH, classPath);
        // Java 24 and later warn about native libraries without it.
        main.putValue("Enable-Native-Access", "ALL-UNNAMED");
        new JarOutputStream(Files.newOutputStream(to.resolve("boot.jar")), manifest).close();
    }

    private static List<Path> find(Path root, String name) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.filter(path -> path.endsWith(name)).toList();
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }
}
