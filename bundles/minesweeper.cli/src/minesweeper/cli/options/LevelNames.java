package minesweeper.cli.options;

import java.util.Iterator;
import java.util.stream.Stream;
import minesweeper.engine.Shapes;

/** The standard levels of every shape, for the shell to complete. */
public final class LevelNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
        return Shapes.all().stream()
                .map(shape -> shape == Shapes.SQUARE ? "" : shape.id() + ":")
                .flatMap(prefix ->
                        Stream.of("beginner", "intermediate", "expert").map(prefix::concat))
                .iterator();
    }
}
