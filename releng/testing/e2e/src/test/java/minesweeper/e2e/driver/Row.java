package minesweeper.e2e.driver;

import com.google.gson.Gson;
import java.util.List;

/** A line of {@code history --json} or {@code heroes --json}. A key that the command does not print is left empty. */
public record Row(
        long id,
        String date,
        int width,
        int height,
        int mines,
        String dealing,
        String result,
        long timeMs,
        boolean ranked,
        boolean practice,
        String player,
        int rank,
        int left,
        int right) {
    static List<Row> parse(String lines) {
        var gson = new Gson();
        return lines.lines().map(line -> gson.fromJson(line, Row.class)).toList();
    }

    public String level() {
        return width + "x" + height + "/" + mines;
    }
}
