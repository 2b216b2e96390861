package minesweeper.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.InputStream;
import java.util.PropertyResourceBundle;
import java.util.Set;
import minesweeper.formats.files.GameFiles;
import org.junit.jupiter.api.Test;

class MessagesTest {
    @Test
    void everyMessageIsInBothLanguages() throws IOException {
        assertEquals(keys("messages.properties"), keys("messages_zh.properties"));
    }

    private static Set<String> keys(String name) throws IOException {
        try (InputStream in = GameFiles.class.getResourceAsStream(name)) {
            return new PropertyResourceBundle(in).keySet();
        }
    }
}
