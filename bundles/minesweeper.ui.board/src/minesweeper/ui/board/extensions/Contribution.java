package minesweeper.ui.board.extensions;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.text.Texts;
import minesweeper.ui.services.Services;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;

/** One element of an extension. Its class is loaded only when it is used. */
public record Contribution(IConfigurationElement element) {
    private static final Texts TEXTS = Texts.of(Contribution.class);
    private static final String BUNDLE = "minesweeper.ui.board";

    /** Returns the contributions to one of our extension points, this bundle's own first. */
    public static List<Contribution> to(String point) {
        return Arrays.stream(Platform.getExtensionRegistry().getConfigurationElementsFor(BUNDLE, point))
                .filter(element -> element.getAttribute("id") != null)
                .map(Contribution::new)
                .sorted(Comparator.comparing(found -> !found.contributor().equals(BUNDLE)))
                .toList();
    }

    public static Optional<Contribution> find(String point, String id) {
        return to(point).stream().filter(found -> found.id().equals(id)).findFirst();
    }

    public String id() {
        return element.getAttribute("id");
    }

    public String name() {
        return Objects.requireNonNullElse(element.getAttribute("name"), id());
    }

    /** Tells whether it may be used on a shape. One that says nothing was written for squares. */
    public boolean knows(Shape shape) {
        List<String> known = List.of(attribute("shapes", Shapes.SQUARE.id()).split("[\\s,]+"));
        return known.contains("all") || known.contains(shape.id());
    }

    /** Makes an instance, or tells the player which plug-in is broken. */
    public <T> Optional<T> create(Class<T> type) {
        try {
            return Optional.of(type.cast(element.createExecutableExtension("class")));
        } catch (CoreException | ClassCastException | LinkageError e) {
            report(e);
            return Optional.empty();
        }
    }

    /** Tells the player that this contribution has failed, and logs how. */
    public void report(Throwable fault) {
        String text = TEXTS.get("brokenPlugin", name(), contributor(), fault);
        ILog.of(Contribution.class).error(text, fault);
        Services.ofWorkbench().notices().show(text);
    }

    String attribute(String name, String fallback) {
        return Objects.requireNonNullElse(element.getAttribute(name), fallback);
    }

    private String contributor() {
        return element.getContributor().getName();
    }
}
