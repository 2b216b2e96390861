package minesweeper.app.tests;

import java.util.stream.Stream;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Finds controls. */
final class ControlSearch {
    private ControlSearch() {}

    /** Returns those of a type, at any depth. */
    static <T> Stream<T> in(Control root, Class<T> type) {
        Stream<T> below = root instanceof Composite parent
                ? Stream.of(parent.getChildren()).flatMap(child -> in(child, type))
                : Stream.empty();
        return Stream.concat(Stream.of(root).filter(type::isInstance).map(type::cast), below);
    }
}
