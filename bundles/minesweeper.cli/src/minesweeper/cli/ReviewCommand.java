package minesweeper.cli;

import java.util.Objects;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Recording;
import minesweeper.engine.text.Numerals;
import minesweeper.formats.GameFile;
import minesweeper.solver.coach.Coach;
import minesweeper.solver.coach.Finding;
import minesweeper.solver.coach.Review;
import org.eclipse.jdt.annotation.Nullable;

/** Lists the coach's findings. */
final class ReviewCommand extends FilesCommand {
    private @Nullable Terminal watched;

    @Override
    public int run(Context context) {
        watched = context.terminal();
        return super.run(context);
    }

    @Override
    Answer answer(Entry entry) throws Failure {
        if (!(entry.content() instanceof GameFile.Played played)) {
            throw new Failure(Messages.get("needsReplay"));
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
            Table table = new Table("><<<<");
            for (Finding finding : review.findings()) {
                table.add(
                        Messages.get("seconds", Numerals.seconds(finding.timeMs())),
                        Words.cell(size, finding.cell()),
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
