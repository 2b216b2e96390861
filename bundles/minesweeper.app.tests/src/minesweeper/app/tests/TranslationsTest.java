package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

class TranslationsTest {
    @Test
    void everyTextOfOursHasAChineseTwin() throws IOException {
        List<String> compared = new ArrayList<>();
        for (Bundle bundle :
                FrameworkUtil.getBundle(getClass()).getBundleContext().getBundles()) {
            if (bundle.getSymbolicName().startsWith("minesweeper.")) {
                for (URL english : texts(bundle)) {
                    URL chinese = bundle.getEntry(english.getPath().replace(".properties", "_zh.properties"));
                    String name = bundle.getSymbolicName() + english.getPath();
                    assertNotNull(chinese, name);
                    assertEquals(keys(english), keys(chinese), name);
                    compared.add(name);
                }
            }
        }
        assertTrue(compared.contains("minesweeper.app/plugin.properties"), compared.toString());
    }

    private static List<URL> texts(Bundle bundle) {
        return Stream.of("messages.properties", "plugin.properties")
                .flatMap(name -> Stream.ofNullable(bundle.findEntries("/", name, true)))
                .flatMap(found -> Collections.list(found).stream())
                .toList();
    }

    private static Set<String> keys(URL file) throws IOException {
        try (var reader = new InputStreamReader(file.openStream(), StandardCharsets.UTF_8)) {
            var properties = new Properties();
            properties.load(reader);
            return new TreeSet<>(properties.stringPropertyNames());
        }
    }
}
