package minesweeper.share.page;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.stream.Stream;

/** A headless Chromium with a profile of its own, driven through the {@code chromedriver} on the path. */
final class Chromium implements AutoCloseable {
    private final HttpClient client =
            HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
    private final Process driver;
    private String address;

    Chromium() throws IOException, InterruptedException {
        driver = new ProcessBuilder("chromedriver", "--port=0")
                .redirectErrorStream(true)
                .start();
        try {
            address = "http://127.0.0.1:" + portIn(new Scanner(driver.getInputStream())) + "/session";
            Map<String, Object> wishes = Map.of(
                    "goog:chromeOptions", Map.of("args", flags()),
                    "goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
            JsonElement session = post("", Map.of("capabilities", Map.of("alwaysMatch", wishes)));
            address += "/" + session.getAsJsonObject().get("sessionId").getAsString();
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    private static String portIn(Scanner output) {
        output.findWithinHorizon("started successfully on port (\\d+)\\.", 0);
        return output.match().group(1);
    }

    private static List<String> flags() {
        List<String> flags = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync"));
        // Chromium refuses to start as root with its sandbox.
        if (System.getProperty("user.name").equals("root")) {
            flags.add("--no-sandbox");
        }
        return flags;
    }

    void open(Path file) throws IOException, InterruptedException {
        post("/url", Map.of("url", file.toUri().toString()));
    }

    /** Runs the body of a function in the page. A promise that it returns is waited for. */
    JsonElement run(String script, Object... arguments) throws IOException, InterruptedException {
        return post("/execute/sync", Map.of("script", script, "args", arguments));
    }

    /** Takes a character, or WebDriver's code for a key. */
    void press(String key) throws IOException, InterruptedException {
        var strokes = List.of(Map.of("type", "keyDown", "value", key), Map.of("type", "keyUp", "value", key));
        post("/actions", Map.of("actions", List.of(Map.of("type", "key", "id", "keys", "actions", strokes))));
    }

    void setScreen(int width, int height) throws IOException, InterruptedException {
        var screen = Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false);
        post("/goog/cdp/execute", Map.of("cmd", "Emulation.setDeviceMetricsOverride", "params", screen));
    }

    /** Returns what the console has had since the last call. */
    List<String> console() throws IOException, InterruptedException {
        return log("browser").toList();
    }

    /** Returns the addresses that pages have asked for since the last call. */
    List<String> requests() throws IOException, InterruptedException {
        return log("performance")
                .map(text -> JsonParser.parseString(text).getAsJsonObject().getAsJsonObject("message"))
                .filter(event -> event.get("method").getAsString().equals("Network.requestWillBeSent"))
                .map(event -> event.getAsJsonObject("params")
                        .getAsJsonObject("request")
                        .get("url")
                        .getAsString())
                .toList();
    }

    @Override
    public void close() {
        driver.descendants().forEach(ProcessHandle::destroy);
        driver.destroy();
    }

    private Stream<String> log(String kind) throws IOException, InterruptedException {
        return post("/se/log", Map.of("type", kind)).getAsJsonArray().asList().stream()
                .map(entry -> entry.getAsJsonObject().get("message").getAsString());
    }

    private JsonElement post(String command, Object body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + command))
                .version(HttpClient.Version.HTTP_1_1)
                .POST(HttpRequest.BodyPublishers.ofString(new Gson().toJson(body)))
                .build();
        HttpResponse<String> answer = client.send(request, HttpResponse.BodyHandlers.ofString());
        if (answer.statusCode() != 200) {
            throw new IOException(answer.body());
        }
        return JsonParser.parseString(answer.body()).getAsJsonObject().get("value");
    }
}
