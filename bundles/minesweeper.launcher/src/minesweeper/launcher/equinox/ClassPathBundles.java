package minesweeper.launcher.equinox;

import java.net.URL;
import java.security.CodeSource;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.osgi.framework.Bundle;
import org.osgi.framework.connect.FrameworkUtilHelper;

/** Tells OSGi which bundle a class belongs to when it was loaded from the class path. */
public final class ClassPathBundles implements FrameworkUtilHelper {
    private static final Map<String, Bundle> BY_FILE_NAME = new ConcurrentHashMap<>();

    static void add(String fileName, Bundle bundle) {
        BY_FILE_NAME.put(fileName, bundle);
    }

    @Override
    @NonNullByDefault({})
    public Optional<Bundle> getBundle(Class<?> type) {
        return Optional.ofNullable(type.getProtectionDomain().getCodeSource())
                .map(CodeSource::getLocation)
                .map(URL::getPath)
                .map(path -> BY_FILE_NAME.get(path.substring(path.lastIndexOf('/') + 1)));
    }
}
