package minesweeper.cli;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import minesweeper.formats.GameFile;
import minesweeper.formats.GameFiles;
import minesweeper.solver.drills.Drill;
import minesweeper.solver.drills.Drills;
import minesweeper.solver.hints.Hint;
import minesweeper.solver.hints.Pattern;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints positions in which one pattern is the simplest way on, with their answers. */
final class DrillCommand implements Subcommand {
    @Option(names = "--pattern", paramLabel = "NAME", required = true)
    private Pattern pattern = Pattern.ONE_NUMBER;

    @Option(names = "--count", paramLabel = "N")
    private int count = 1;

    @Mixin
    private SeedOption seed = new SeedOption();

    @Option(names = "--json")
    private boolean json;

    @Override
    public int run(Context context) {
        Terminal terminal = context.terminal();
        SplittableRandom seeds = new SplittableRandom(seed.get());
        for (int done = 0; done < count; done++) {
            Drill drill = Drills.deal(pattern, seeds.nextLong());
            String position = GameFiles.toText(new GameFile.Puzzle(drill.position()));
            if (json) {
                new Json()
                        .put("pattern", pattern.id())
                        .put("position", position)
                        .put("answers", answers(drill))
                        .print(terminal);
            } else {
                terminal.print((done == 0 ? "" : "\n") + position);
                new Table("<<")
                        .add(Messages.get("analysis.safe"), list(drill, Hint.Kind.SAFE))
                        .add(Messages.get("analysis.mines"), list(drill, Hint.Kind.MINE))
                        .print(terminal, "  ");
            }
        }
        return DONE;
    }

    private static List<Json> answers(Drill drill) {
        return drill.answers().stream()
                .map(answer -> new Json()
                        .put("cell", Json.cell(drill.position().size(), answer.cell()))
                        .put("kind", answer.kind().name().toLowerCase(Locale.ROOT)))
                .toList();
    }

    private static String list(Drill drill, Hint.Kind kind) {
        String cells = drill.answers().stream()
                .filter(answer -> answer.kind() == kind)
                .map(answer -> Words.cell(drill.position().size(), answer.cell()))
                .collect(Collectors.joining("  "));
        return cells.isEmpty() ? Words.NO_VALUE : cells;
    }
}
