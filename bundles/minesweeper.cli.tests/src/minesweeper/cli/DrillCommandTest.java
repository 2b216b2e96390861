package minesweeper.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DrillCommandTest {
    @Test
    void analyzeAgreesWithEachPatternAndItsAnswers(@TempDir Path home) {
        for (String name : "one-number 1-2-1 1-2-2-1 1-1 1-2 two-numbers chain mine-count".split(" ")) {
            JsonObject drill = Run.of(home, "drill", "--pattern", name, "--seed", 7, "--json")
                    .object();
            assertEquals(List.of("pattern", "position", "answers"), List.copyOf(drill.keySet()));
            JsonObject analysis = Run.withInput(drill.get("position").getAsString(), home, "analyze", "--json", "-")
                    .object();
            assertEquals(name, drill.get("pattern").getAsString());
            assertEquals(drill.get("pattern"), analysis.getAsJsonObject("hint").get("pattern"));
            for (JsonElement each : drill.getAsJsonArray("answers")) {
                JsonObject answer = each.getAsJsonObject();
                String list = Map.of("safe", "safe", "mine", "mines")
                        .get(answer.get("kind").getAsString());
                assertTrue(analysis.getAsJsonArray(list).contains(answer.get("cell")), answer.toString());
            }
        }
    }

    @Test
    void aLongerListBeginsWithTheShorterOne(@TempDir Path home) {
        String one = Run.of(home, "drill", "--pattern", "1-1", "--seed", 3)
                .printed("12x8/20")
                .out();
        String three = Run.of(home, "drill", "--pattern", "1-1", "--seed", 3, "--count", 3)
                .out();
        assertTrue(three.startsWith(one));
        assertEquals(3, Stream.of(three.strip().split("\n\n")).distinct().count());
    }

    @Test
    void guessingHasNoDrillAndTheErrorListsWhatHas(@TempDir Path home) {
        Run.of(home, "drill", "--pattern", "guess").failed(2, "two-numbers, chain, mine-count");
        Run.of(home, "drill").failed(2, "--pattern");
    }
}
