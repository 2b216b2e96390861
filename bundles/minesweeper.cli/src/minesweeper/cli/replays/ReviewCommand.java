package minesweeper.cli.replays;

import java.util.List;
import java.util.Objects;
import minesweeper.cli.command.Context;
import minesweeper.cli.command.FilesCommand;
import minesweeper.cli.output.Failure;
import minesweeper.cli.output.Json;
import minesweeper.cli.output.ProgressLine;
import minesweeper.cli.output.Terminal;
import minesweeper.cli.output.TextTable;
import minesweeper.cli.output.ValueWords;
import minesweeper.coach.Coach;
import minesweeper.coach.Finding;
import minesweeper.coach.Review;
import minesweeper.coach.habits.HabitCost;
import minesweeper.coach.time.Part;
import minesweeper.coach.time.TimeSplit;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Recording;
import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;
import minesweeper.formats.GameFile;
import minesweeper.solver.hints.Words;
import org.eclipse.jdt.annotation.Nullable;

/** Tells where the time of replays went, and what was risked. */
public final class ReviewCommand extends FilesCommand {
    private static final Texts TEXTS = Texts.of(ReviewCommand.class);

    private static final String INDENT = "    ";
    private static final int LEADING_HABITS = 3;

    /** The characters that a game's whole time takes. */
    private static final int BAR = 50;

    private @Nullable Terminal watched;

    @Override
    public int run(Context context) {
        watched = context.terminal();
        return super.run(context);
    }

    @Override
    protected Answer answer(Entry entry) throws Failure {
        if (!(entry.content() instanceof GameFile.Played played)) {
            throw new Failure(TEXTS.get("needsReplay"));
        }
        Recording recording = played.replay().recording();
        ProgressLine progress = new ProgressLine(Objects.requireNonNull(watched), "progress.events");
        return new Findings(
                recording.minefield().size(),
                Coach.review(recording, played.replay().dealing().guesses(), progress::reportUneven, NEVER_CANCELLED));
    }

    private record Findings(BoardSize size, Review review) implements Answer {
        @Override
        public void addTo(Json object) {
            object.put("findings", review.findings().stream().map(this::json).toList())
                    .put("summary", review.summary())
                    .put("luck", review.luck().chance())
                    .put("timeMs", review.timeMs())
                    .put("beatMs", review.log().beatMs())
                    .put("parts", SplitOutput.parts(review.split()::ms))
                    .put("habits", review.habits().stream().map(this::json).toList());
        }

        private Json json(HabitCost cost) {
            return new Json()
                    .put("habit", cost.habit().id())
                    .put("cost", cost.ms() / 1000)
                    .put("count", Math.round(cost.count()))
                    .put("text", words(cost));
        }

        private String words(HabitCost cost) {
            return Words.sentences(
                    List.of(cost.text(review.log().beatMs()), cost.habit().advice()));
        }

        private Json json(Finding finding) {
            return new Json()
                    .put("timeMs", finding.timeMs())
                    .put("cell", Json.cell(size, finding.cell()))
                    .put("kind", finding.kind().id())
                    .put("text", finding.text())
                    .put("cost", finding.price().millis() / 1000.0)
                    .put("chance", finding.price().chance());
        }

        @Override
        public void print(Terminal terminal) {
            List<Finding> risks = review.risks();
            if (review.status().isLost()) {
                printFindings("review.risks", risks, terminal);
            }
            printTime(terminal);
            if (!review.status().isLost()) {
                printFindings("review.risks", risks, terminal);
            }
            printFindings(
                    "review.moments",
                    review.findings().stream()
                            .filter(finding -> !risks.contains(finding))
                            .toList(),
                    terminal);
            terminal.println("  " + review.summary());
            terminal.println("  " + review.luck().text());
        }

        private void printTime(Terminal terminal) {
            TimeSplit split = review.split();
            terminal.println("  "
                    + TEXTS.get(
                            "review.time",
                            Words.seconds(review.timeMs()),
                            review.log().beatMs()));
            TextTable parts = new TextTable("<><");
            for (Part part : Part.values()) {
                int length = (int) Math.round(BAR * split.ms(part) / Math.max(1, split.timeMs()));
                parts.add(part.label(), SplitOutput.seconds(split.ms(part)), "#".repeat(length));
            }
            parts.print(terminal, INDENT);
            TextTable habits = new TextTable("><<");
            review.habits().stream()
                    .limit(LEADING_HABITS)
                    .forEach(cost -> habits.add(
                            SplitOutput.seconds(cost.ms()), cost.habit().label(), words(cost)));
            if (!review.habits().isEmpty()) {
                terminal.println("  " + TEXTS.get("review.habits"));
                habits.print(terminal, INDENT);
            }
        }

        private void printFindings(String heading, List<Finding> findings, Terminal terminal) {
            if (findings.isEmpty()) {
                return;
            }
            terminal.println("  " + TEXTS.get(heading));
            TextTable table = new TextTable("><<<<");
            for (Finding finding : findings) {
                table.add(
                        TEXTS.get("seconds", Numerals.seconds(finding.timeMs())),
                        ValueWords.cell(size, finding.cell()),
                        finding.kind().label(),
                        finding.price().label(),
                        finding.text());
            }
            table.print(terminal, INDENT);
        }
    }
}
