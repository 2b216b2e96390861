package minesweeper.bench.report;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** The results, as a Markdown table. */
public final class Table {
    private static final String HEADER = """
            | Measure | Ours | Beside | Ratio | Required | Aim | Verdict |
            |---|---|---|---|---|---|---|
            """;

    private final List<String> rows = new ArrayList<>();
    private final PrintStream progress;

    public Table(PrintStream progress) {
        this.progress = progress;
    }

    /** Adds a figure that is judged by itself. */
    public void add(String measure, Figure ours, Goal goal) {
        add(measure, ours.toString(), "", goal, goal.verdict(ours.value()));
    }

    /** Adds a figure that is judged by itself, though another stands beside it. */
    public void add(String measure, String ours, String beside, Goal goal, String verdict) {
        addRow(measure, ours, beside, "", goal.requiredText(), goal.aimText(), verdict);
    }

    /** Adds a figure that is judged as a multiple of its peer's. */
    public void addMultiple(String measure, Figure ours, String peer, Figure theirs, Goal goal) {
        addRatio(measure, ours, peer + ": " + theirs, ours.value() / theirs.value(), goal);
    }

    /** Adds a time that is judged by how many times longer its peer takes. */
    public void addSpeedUp(String measure, Figure ours, String peer, Figure theirs, Goal goal) {
        addRatio(measure, ours, peer + ": " + theirs, theirs.value() / ours.value(), goal);
    }

    /** Adds a figure that has no goal, as a multiple of its peer's. */
    public void addBeside(String measure, Figure ours, String peer, Figure theirs) {
        addRow(
                measure,
                ours.toString(),
                peer + ": " + theirs,
                Figure.times(ours.value() / theirs.value()).toString(),
                "",
                "",
                "");
    }

    /** Adds a figure that has neither a goal nor a peer. */
    public void add(String measure, Figure ours) {
        addRow(measure, ours.toString(), "", "", "", "", "");
    }

    public void addUnmeasured(String measure, String why) {
        addRow(measure, "", "", "", "", "", why);
    }

    public String markdown() {
        return HEADER + String.join("\n", rows);
    }

    void addRatio(String measure, Figure ours, String beside, double ratio, Goal goal) {
        String times = Figure.times(ratio).toString();
        addRow(measure, ours.toString(), beside, times, goal.requiredText(), goal.aimText(), goal.verdict(ratio));
    }

    private void addRow(String... cells) {
        String row = "| " + String.join(" | ", cells) + " |";
        rows.add(row);
        progress.println(row);
    }
}
