package minesweeper.engine;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import minesweeper.engine.text.Texts;

/** Every {@link Shape}. There is one object of each. */
public final class Shapes {
    /** The classic board. */
    public static final Shape SQUARE = new Squares();

    /** Hexagons, with six neighbours. */
    public static final Shape HEX = new Hexagons();

    /** Triangles, with twelve neighbours. */
    public static final Shape TRIANGLE = new Triangles();

    /** Squares on a board whose opposite edges touch. */
    public static final Shape TORUS = new Torus();

    /** Squares whose neighbours are a knight's move away. */
    public static final Shape KNIGHT = new Knight();

    private static final List<Shape> ALL = new CopyOnWriteArrayList<>(List.of(SQUARE, HEX, TRIANGLE, TORUS, KNIGHT));

    private Shapes() {}

    /** Returns them in the order in which they are offered. */
    public static List<Shape> all() {
        return List.copyOf(ALL);
    }

    /** Returns the shape with an id, if there is one. */
    public static Optional<Shape> find(String id) {
        for (Shape shape : ALL) {
            if (shape.id().equals(id)) {
                return Optional.of(shape);
            }
        }
        return Optional.empty();
    }

    /** Returns the shape with an id or a label, in either case, if there is one. */
    public static Optional<Shape> called(String name) {
        return ALL.stream()
                .filter(shape ->
                        shape.id().equalsIgnoreCase(name) || shape.label().equalsIgnoreCase(name))
                .findFirst();
    }

    /**
     * Returns the shape that a player named.
     *
     * @throws IllegalArgumentException with a message for the player, if there is none
     */
    public static Shape named(String name) {
        return called(name.strip())
                .orElseThrow(() -> new IllegalArgumentException(Texts.of(Shapes.class)
                        .get(
                                "notAShape",
                                name.strip(),
                                ALL.stream().map(Shape::id).collect(Collectors.joining(", ")))));
    }

    /**
     * Makes a shape known until the returned action is run. It is for tests.
     *
     * @noreference Games of a shape that only a plug-in knows could not be read without it.
     */
    public static Runnable add(Shape shape) {
        ALL.add(shape);
        return () -> ALL.remove(shape);
    }
}
