package minesweeper.cli.output;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Grade;
import org.eclipse.jdt.annotation.Nullable;

/** A JSON object whose keys stay in the order in which they were first put. */
public final class Json {
    private final Map<String, @Nullable Object> members = new LinkedHashMap<>();

    /** Takes null, a number, a boolean, an instant, another object, any iterable of these, or else a text. */
    public Json put(String key, @Nullable Object value) {
        members.put(key, value);
        return this;
    }

    public Json putSize(BoardSize size) {
        return put("width", size.width())
                .put("height", size.height())
                .put("mines", size.mines())
                .put("shape", size.shape().id());
    }

    public static List<Integer> cell(BoardSize size, int cell) {
        return List.of(size.x(cell), size.y(cell));
    }

    public static @Nullable String grade(Optional<Grade> grade) {
        return grade.isPresent() ? grade.get().id() : null;
    }

    /** Prints the object as one line. */
    public void print(Terminal terminal) {
        try {
            write(new JsonWriter(terminal.results()), this);
        } catch (IOException e) {
            throw new Terminal.OutputFailed(e);
        }
        terminal.println("");
    }

    private static void write(JsonWriter out, @Nullable Object value) throws IOException {
        if (value instanceof Json object) {
            out.beginObject();
            for (String key : object.members.keySet()) {
                write(out.name(key), object.members.get(key));
            }
            out.endObject();
        } else if (value instanceof Iterable<?> items) {
            out.beginArray();
            for (Object item : items) {
                write(out, item);
            }
            out.endArray();
        } else {
            writeSingle(out, value);
        }
    }

    private static void writeSingle(JsonWriter out, @Nullable Object value) throws IOException {
        if (value == null || value.equals(OptionalDouble.empty())) {
            out.nullValue();
        } else if (value instanceof OptionalDouble figure) {
            out.value(figure.getAsDouble());
        } else if (value instanceof Number number) {
            out.value(number);
        } else if (value instanceof Boolean truth) {
            out.value(truth);
        } else if (value instanceof Instant date) {
            out.value(date.truncatedTo(ChronoUnit.SECONDS).toString());
        } else {
            out.value(value.toString());
        }
    }
}
