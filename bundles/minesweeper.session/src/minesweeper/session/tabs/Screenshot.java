package minesweeper.session.tabs;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;

/**
 * The picture that a position was read from, and what the reading found beyond the cells.
 *
 * @param png the board's pixels, in Base64 so that they are saved as they are held
 * @param looks a number for each cell, the same for cells that look the same
 * @param doubtful the cells that may have been misread, and that the player has not set since
 * @param lost whether the picture shows mines
 * @param countedByFlags whether the number of mines is the picture's counter plus the flags
 */
public record Screenshot(
        String png, int columns, List<Integer> looks, Set<Integer> doubtful, boolean lost, boolean countedByFlags) {
    private static final String PICTURE = "picture";
    private static final String COLUMNS = "pictureColumns";
    private static final String LOOKS = "pictureLooks";
    private static final String DOUBTFUL = "pictureDoubts";
    private static final String LOST = "pictureLost";
    private static final String COUNTED = "pictureCounted";

    public Screenshot {
        looks = List.copyOf(looks);
        doubtful = Set.copyOf(doubtful);
    }

    public int rows() {
        return looks.size() / columns;
    }

    /** Tells whether a position still has the picture's cells, which it has not once it is resized. */
    public boolean fits(BoardSize size) {
        return size.width() == columns && size.height() == rows();
    }

    /** Returns the cells that look like one and were read like it, with that one. */
    Set<Integer> alike(Position position, int cell) {
        return IntStream.range(0, looks.size())
                .filter(other ->
                        looks.get(other).equals(looks.get(cell)) && position.value(other) == position.value(cell))
                .boxed()
                .collect(Collectors.toSet());
    }

    Screenshot settled(Set<Integer> cells) {
        Set<Integer> left = new HashSet<>(doubtful);
        left.removeAll(cells);
        return new Screenshot(png, columns, looks, left, lost, countedByFlags);
    }

    /** Gives a cell a look of its own, so that it goes with no other from now on. */
    Screenshot singledOut(int cell) {
        List<Integer> changed = new ArrayList<>(looks);
        changed.set(cell, -1 - cell);
        return new Screenshot(png, columns, changed, doubtful, lost, countedByFlags);
    }

    Screenshot countedByHand() {
        return new Screenshot(png, columns, looks, doubtful, lost, false);
    }

    void saveIn(Map<String, String> attributes) {
        attributes.put(PICTURE, png);
        attributes.put(COLUMNS, String.valueOf(columns));
        attributes.put(LOOKS, joined(looks));
        attributes.put(DOUBTFUL, joined(new TreeSet<>(doubtful)));
        attributes.put(LOST, String.valueOf(lost));
        attributes.put(COUNTED, String.valueOf(countedByFlags));
    }

    static Optional<Screenshot> savedIn(Map<String, String> attributes) {
        if (!attributes.containsKey(PICTURE)) {
            return Optional.empty();
        }
        return Optional.of(new Screenshot(
                attributes.getOrDefault(PICTURE, ""),
                Integer.parseInt(attributes.getOrDefault(COLUMNS, "")),
                numbers(attributes.getOrDefault(LOOKS, "")),
                Set.copyOf(numbers(attributes.getOrDefault(DOUBTFUL, ""))),
                Boolean.parseBoolean(attributes.getOrDefault(LOST, "")),
                Boolean.parseBoolean(attributes.getOrDefault(COUNTED, ""))));
    }

    private static String joined(Collection<Integer> numbers) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    private static List<Integer> numbers(String joined) {
        return joined.isEmpty()
                ? List.of()
                : Stream.of(joined.split(" ")).map(Integer::valueOf).toList();
    }
}
