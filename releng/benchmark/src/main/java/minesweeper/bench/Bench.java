package minesweeper.bench;

import java.util.List;
import java.util.concurrent.Callable;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.harness.Unavailable;
import minesweeper.bench.report.Machine;
import minesweeper.bench.report.Table;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the chosen benchmarks. Progress goes to standard error, and the table to standard output. */
@Command(name = "releng/bench", description = "Measures the product beside its peers, and prints a Markdown table.")
public final class Bench implements Callable<Integer> {
    @Option(names = "--help", usageHelp = true, description = "Shows this help.")
    private boolean help;

    @Option(names = "--full", description = "Plays 500,000 games for each win rate.")
    private boolean full;

    @Option(
            names = "--beside",
            paramLabel = "COMMIT",
            description = "Compares each time and rate with a commit's. It must be the first option.")
    private String commit = "";

    @Parameters(paramLabel = "NAME", description = "Runs only these: ${COMPLETION-CANDIDATES}, in either case.")
    private List<Topic> chosen = List.of(Topic.values());

    public static void main(String[] args) {
        System.exit(new CommandLine(new Bench())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    /** Returns 1 if a benchmark broke. A missed goal is a result, and no failure. */
    @Override
    public Integer call() throws Exception {
        String machine = Machine.describe();
        Table table = new Table(System.err);
        boolean ran = commit.isEmpty()
                ? measure(table)
                : new TwoCommits(Lab.CACHE.resolve("commits/" + commit + "/checkout"), commit).run(chosen, table);
        System.out.println(machine + "\n\n" + table.markdown());
        return ran ? 0 : 1;
    }

    private boolean measure(Table table) {
        boolean ran = true;
        for (Topic topic : chosen) {
            long start = System.nanoTime();
            try (Lab lab = new Lab(full)) {
                topic.benchmark().run(lab, table);
            } catch (Unavailable e) {
                table.addUnmeasured(topic.title(), "skipped: " + e.getMessage());
            } catch (Exception | AssertionError e) {
                e.printStackTrace();
                table.addUnmeasured(topic.title(), "**failed to run**");
                ran = false;
            }
            System.err.printf("%s took %.0f s%n", topic, (System.nanoTime() - start) / 1e9);
        }
        return ran;
    }
}
