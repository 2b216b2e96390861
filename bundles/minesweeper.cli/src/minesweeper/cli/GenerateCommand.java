package minesweeper.cli;

import java.util.SplittableRandom;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Deal;
import minesweeper.engine.Dealer;
import minesweeper.engine.Minefield;
import minesweeper.engine.deal.BbbvRange;
import minesweeper.engine.deal.RandomDealer;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.Game;
import minesweeper.formats.GameFile;
import minesweeper.formats.GameFiles;
import minesweeper.solver.noguess.NoGuessDealer;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints boards. The first is the one that the window deals for the same seed and first click. */
final class GenerateCommand implements Subcommand {
    @Option(names = "--level", paramLabel = "LEVEL", required = true)
    private BoardSize size = BoardSize.BEGINNER;

    @Option(names = "--no-guess")
    private boolean noGuess;

    @Option(names = "--bbbv", paramLabel = "MIN-MAX")
    private @Nullable BbbvRange bbbv;

    @Option(names = "--first", paramLabel = "X,Y")
    private Values.@Nullable Place first;

    @Option(names = "--count", paramLabel = "N")
    private int count = 1;

    @Mixin
    private SeedOption seed = new SeedOption();

    @Override
    public int run(Context context) throws Failure {
        Terminal terminal = context.terminal();
        ProgressLine progress = new ProgressLine(terminal, "progress.boards");
        SplittableRandom chance = new SplittableRandom(seed.get()).split();
        for (int done = 0; done < count; done++) {
            progress.report(done, count);
            int firstCell = firstCell(chance);
            Minefield mines = deal(firstCell, done == 0 ? seed.get() : chance.nextLong());
            int marked = noGuess && first == null ? firstCell : Game.NO_CELL;
            terminal.print((done == 0 ? "" : "\n") + GameFiles.toText(new GameFile.Board(mines, marked)));
        }
        return DONE;
    }

    private int firstCell(SplittableRandom chance) throws Failure {
        Values.Place place = first;
        if (place == null) {
            if (noGuess) {
                return size.cell(size.width() / 2, size.height() / 2);
            }
            // Keeping a random cell free leaves every layout equally likely, but not every layout in a range.
            return bbbv == null ? chance.nextInt(size.cells()) : Game.NO_CELL;
        }
        if (!size.contains(place.x(), place.y())) {
            throw new Failure(Messages.get("offBoard", place.x(), place.y(), size.width() - 1, size.height() - 1));
        }
        return size.cell(place.x(), place.y());
    }

    private Minefield deal(int firstCell, long boardSeed) throws Failure {
        Dealer dealer = noGuess ? new NoGuessDealer() : new RandomDealer(false);
        Deal deal =
                new Wishes(bbbv).applyTo(dealer, System::nanoTime).deal(size, firstCell, boardSeed, NEVER_CANCELLED);
        if (deal instanceof Deal.Refused refused) {
            throw new Failure(refused.reason());
        }
        return ((Deal.Dealt) deal).minefield();
    }
}
