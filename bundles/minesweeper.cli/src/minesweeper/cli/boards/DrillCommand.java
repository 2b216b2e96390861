package minesweeper.cli.boards;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import minesweeper.cli.command.Context;
import minesweeper.cli.command.Subcommand;
import minesweeper.cli.options.SeedOption;
import minesweeper.cli.output.Json;
import minesweeper.cli.output.Terminal;
import minesweeper.cli.output.TextTable;
import minesweeper.cli.output.ValueWords;
import minesweeper.engine.text.Texts;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;
import minesweeper.solver.hints.Hint;
import minesweeper.solver.hints.Pattern;
import minesweeper.teaching.drills.Drill;
import minesweeper.teaching.drills.Drills;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints positions in which one pattern is the simplest way on, with their answers. */
public final class DrillCommand implements Subcommand {
    private static final Texts TEXTS = Texts.of(DrillCommand.class);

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
                new TextTable("<<")
                        .add(TEXTS.get("analysis.safe"), list(drill, Hint.Kind.SAFE))
                        .add(TEXTS.get("analysis.mines"), list(drill, Hint.Kind.MINE))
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
                .map(answer -> ValueWords.cell(drill.position().size(), answer.cell()))
                .collect(Collectors.joining("  "));
        return cells.isEmpty() ? ValueWords.NO_VALUE : cells;
    }
}
