package minesweeper.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import minesweeper.cli.command.Context;
import minesweeper.cli.output.Destination;
import minesweeper.cli.output.Terminal;

/**
 * A finished run of the command line.
 *
 * @param windows the requests that the window was opened with
 */
record Run(int status, String out, String err, List<List<String>> windows) {
    static Run of(Path home, Object... args) {
        return withInput("", home, args);
    }

    static Run withInput(String input, Path home, Object... args) {
        InputStream in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        List<List<String>> windows = new ArrayList<>();
        Context context = new Context(
                new Terminal(in, out, err, Destination.OTHER, Destination.OTHER),
                home,
                request -> {
                    windows.add(request);
                    return 0;
                },
                new MemoryPreferences(home));
        int status = Cli.run(Arrays.stream(args).map(String::valueOf).toArray(String[]::new), context);
        return new Run(status, out.toString(), err.toString(), windows);
    }

    Run succeeded() {
        assertEquals(0, status, err);
        return this;
    }

    Run failed(int expectedStatus, String message) {
        assertEquals(expectedStatus, status, err);
        assertTrue(err.contains(message), err);
        return this;
    }

    Run printed(String... parts) {
        for (String part : parts) {
            assertTrue(out.contains(part), out);
        }
        return succeeded();
    }

    List<JsonObject> objects() {
        return out.lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }

    JsonObject object() {
        assertEquals(1, succeeded().objects().size(), out);
        return objects().get(0);
    }

    /** Checks members, which are given as JSON in Gson's lenient form. */
    static void assertHas(String members, JsonObject object) {
        JsonParser.parseString(members)
                .getAsJsonObject()
                .asMap()
                .forEach((key, value) -> assertEquals(value, object.get(key), key));
    }
}
