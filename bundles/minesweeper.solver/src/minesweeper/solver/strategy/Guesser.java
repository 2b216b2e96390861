package minesweeper.solver.strategy;

import static minesweeper.solver.odds.Knowledge.NO_CELL;

import java.util.List;
import java.util.stream.IntStream;
import minesweeper.solver.odds.Component;
import minesweeper.solver.odds.Effort;
import minesweeper.solver.odds.Group;
import minesweeper.solver.odds.Knowledge;
import minesweeper.solver.odds.LayoutCounter;

/** Chooses a guess: by searching to the end where few layouts are left, and otherwise by looking one move ahead. */
final class Guesser {
    /** Beyond this many layouts a search takes much time and seldom finds a better move than looking ahead does. */
    private static final int MAX_LAYOUTS = 15_000;

    /** Listing meets dead ends, so it may take this many steps for each layout that is allowed. */
    private static final long LISTING_STEPS = 100L * MAX_LAYOUTS;

    private static final double LOG_MAX_LAYOUTS = StrictMath.log(MAX_LAYOUTS + 0.5);

    private final Knowledge knowledge;
    private final LayoutCounter counter;
    private final Effort effort;

    Guesser(Knowledge knowledge, LayoutCounter counter, Effort effort) {
        this.knowledge = knowledge;
        this.counter = counter;
        this.effort = effort;
    }

    /** Returns the cell to open, given an exact count in which no cell was certain. */
    int choose() {
        Regions regions = new Regions(knowledge);
        int cell = inSealedRegion(regions);
        if (cell == NO_CELL) {
            cell = inEndgame();
        }
        return cell == NO_CELL ? new LookAhead(knowledge, counter, regions, effort).bestCell() : cell;
    }

    /** Nothing will ever tell more of a region whose mine total is known, so it may as well be played out now. */
    private int inSealedRegion(Regions regions) {
        for (Component component : counter.components()) {
            List<Group> groups = component.groups();
            int cells = regions.size(regions.of(groups.get(0).firstCell()));
            if (component.fewestMines() == component.mostMines()
                    && cells <= Subgame.MAX_CELLS
                    && cells == groups.stream().mapToInt(Group::size).sum()) {
                return search(cellsOf(groups), component.fewestMines());
            }
        }
        return NO_CELL;
    }

    private int inEndgame() {
        if (knowledge.undecidedCells() > Subgame.MAX_CELLS || counter.logLayouts() >= LOG_MAX_LAYOUTS) {
            return NO_CELL;
        }
        IntStream interior = IntStream.range(0, knowledge.size().cells()).filter(counter::isInterior);
        return search(IntStream.concat(cellsOf(counter.groups()), interior), knowledge.minesLeft());
    }

    private int search(IntStream cells, int mines) {
        Subgame game = new Subgame(knowledge, cells.toArray(), mines);
        long[] layouts = game.layouts(LISTING_STEPS, effort);
        return layouts.length == 0 || layouts.length > MAX_LAYOUTS
                ? NO_CELL
                : new Endgame(game, layouts, effort).bestCell();
    }

    private IntStream cellsOf(List<Group> groups) {
        return groups.stream().flatMapToInt(group -> group.cells(knowledge.grid()));
    }
}
