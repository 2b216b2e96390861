package minesweeper.e2e.api;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** What our bundles in a product export to everyone: the packages, and one line for each signature. */
record ExportedApi(Map<String, String> bundleByPackage, List<String> signatures) {
    private static final String COMMA_OUTSIDE_QUOTES = ",(?=([^\"]*\"[^\"]*\")*[^\"]*$)";

    static ExportedApi of(Path product) throws IOException, ClassNotFoundException {
        var api = new ExportedApi(new TreeMap<>(), new ArrayList<>());
        Map<String, Class<?>> types = new TreeMap<>();
        URL[] classPath = {product.resolve("boot.jar").toUri().toURL()};
        try (var loader = new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader());
                DirectoryStream<Path> bundles = Files.newDirectoryStream(product.resolve("plugins"), "minesweeper.*")) {
            for (Path bundle : bundles) {
                for (String name : api.readExports(bundle)) {
                    types.put(name, Class.forName(name, false, loader));
                }
            }
            for (Class<?> type : types.values()) {
                if (isReachable(type)) {
                    api.describe(type);
                }
            }
        }
        return api;
    }

    /** Notes a bundle's exported packages, and returns the names of their classes. */
    private List<String> readExports(Path bundle) throws IOException {
        try (var jar = new JarFile(bundle.toFile())) {
            Attributes headers = jar.getManifest().getMainAttributes();
            String exports = Objects.requireNonNullElse(headers.getValue("Export-Package"), "");
            for (String export : exports.split(COMMA_OUTSIDE_QUOTES)) {
                if (!export.isEmpty() && !export.contains("x-internal") && !export.contains("x-friends")) {
                    bundleByPackage.put(nameIn(export), nameIn(headers.getValue("Bundle-SymbolicName")));
                }
            }
            return jar.stream()
                    .map(entry -> entry.getName().replace('/', '.'))
                    .filter(name -> name.endsWith(".class"))
                    .map(ExportedApi::withoutLastPart)
                    .filter(name -> bundleByPackage.containsKey(withoutLastPart(name)))
                    .toList();
        }
    }

    private void describe(Class<?> type) {
        // Only later releases of Java print "sealed".
        signatures.add(type.toGenericString().replaceAll("(non-)?sealed ", ""));
        List<String> lines = new ArrayList<>();
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> parent != Object.class)
                .map(Type::getTypeName)
                .forEach(parent -> lines.add(type.getName() + " is a " + parent));
        exported(type.getDeclaredFields()).map(Field::toGenericString).forEach(lines::add);
        exported(type.getDeclaredConstructors())
                .map(Constructor::toGenericString)
                .forEach(lines::add);
        exported(type.getDeclaredMethods()).map(Method::toGenericString).forEach(lines::add);
        lines.stream().sorted().forEach(line -> signatures.add("  " + line));
    }

    private static <T extends Member> Stream<T> exported(T[] members) {
        return Stream.of(members).filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic());
    }

    private static boolean isReachable(Class<?> type) {
        return type == null || isVisible(type.getModifiers()) && isReachable(type.getEnclosingClass());
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static String nameIn(String clause) {
        return clause.split(";")[0].strip();
    }

    private static String withoutLastPart(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }
}
