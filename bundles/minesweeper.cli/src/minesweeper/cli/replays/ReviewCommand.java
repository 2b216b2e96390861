package minesweeper.cli.replays;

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
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Recording;
import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;
import minesweeper.formats.GameFile;
import org.eclipse.jdt.annotation.Nullable;

/** Lists the coach's findings. */
public final class ReviewCommand extends FilesCommand {
    private static final Texts TEXTS = Texts.of(ReviewCommand.class);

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
                    .put("luck", review.luck().chance());
        }

        private Json json(Finding finding) {
            return new Json()
                    .put("timeMs", finding.timeMs())
                    .put("cell", Json.cell(size, finding.cell()))
                    .put("kind", finding.kind().id())
                    .put("text", finding.text())
                    .put("cost", finding.price().millis() / 1000.0);
        }

        @Override
        public void print(Terminal terminal) {
            TextTable table = new TextTable("><<<<");
            for (Finding finding : review.findings()) {
                table.add(
                        TEXTS.get("seconds", Numerals.seconds(finding.timeMs())),
                        ValueWords.cell(size, finding.cell()),
                        finding.kind().label(),
                        finding.price().label(),
                        finding.text());
            }
            table.print(terminal, "  ");
            terminal.println("  " + review.summary());
            terminal.println("  " + review.luck().text());
        }
    }
}
