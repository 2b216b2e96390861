package minesweeper.session.tabs;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.formats.GameFile;

/** A position as it is edited, with the way back. */
public final class PositionEdits {
    private static final int MOST_UNDOS = 100;

    private final Deque<TabContent.Studying> earlier = new ArrayDeque<>();
    private TabContent.Studying now;

    public PositionEdits(TabContent.Studying start) {
        now = start;
    }

    public TabContent.Studying now() {
        return now;
    }

    /** Returns the picture, for as long as its cells are the position's. */
    public Optional<Screenshot> fittingPicture() {
        return now.picture().filter(picture -> picture.fits(now.position().size()));
    }

    /** Sets one cell, whatever a picture shows. */
    public void setAlone(int cell, int value) {
        Optional<Screenshot> picture = fittingPicture()
                .map(shot -> shot.singledOut(cell).settled(Set.of(cell)))
                .or(now::picture);
        change(now.position().with(cell, value), now.count(), picture);
    }

    /** Sets a cell that was misread and all that look like it, and returns how many they are. */
    public int correct(int cell, int value) {
        if (fittingPicture().isEmpty()) {
            setAlone(cell, value);
            return 1;
        }
        Screenshot picture = fittingPicture().orElseThrow();
        Position before = now.position();
        Set<Integer> cells = picture.alike(before, cell);
        byte[] values = before.values();
        cells.forEach(each -> values[each] = (byte) value);
        int moreFlags = cells.size() * ((value == Position.FLAGGED ? 1 : 0) - (before.isFlagged(cell) ? 1 : 0));
        BoardSize size = before.size();
        int mines = size.mines() + (picture.countedByFlags() ? moreFlags : 0);
        // A count that cannot follow the flags has ceased to be theirs.
        boolean fits = mines >= 0 && mines < size.cells();
        change(
                new Position(fits ? new BoardSize(size.width(), size.height(), mines) : size, values),
                now.count(),
                Optional.of((fits ? picture : picture.countedByHand()).settled(cells)));
        return cells.size();
    }

    /** Keeps the cells that still fit, from the top left, and covers any new ones. */
    public void resize(BoardSize size) {
        Position position = now.position();
        BoardSize old = position.size();
        byte[] values = Position.covered(size).values();
        for (int y = 0; y < Math.min(old.height(), size.height()); y++) {
            for (int x = 0; x < Math.min(old.width(), size.width()); x++) {
                values[size.cell(x, y)] = (byte) position.value(old.cell(x, y));
            }
        }
        boolean recounted = size.mines() != old.mines();
        change(
                new Position(size, values),
                recounted ? GameFile.Puzzle.Count.GIVEN : now.count(),
                recounted ? now.picture().map(Screenshot::countedByHand) : now.picture());
    }

    /** Covers every cell, after which a picture has nothing more to say. */
    public void clear() {
        change(Position.covered(now.position().size()), now.count(), Optional.empty());
    }

    public void undo() {
        if (!earlier.isEmpty()) {
            now = earlier.pop();
        }
    }

    private void change(Position position, GameFile.Puzzle.Count count, Optional<Screenshot> picture) {
        TabContent.Studying next = new TabContent.Studying(position, now.name(), count, picture);
        if (!next.equals(now)) {
            earlier.push(now);
            if (earlier.size() > MOST_UNDOS) {
                earlier.removeLast();
            }
            now = next;
        }
    }
}
