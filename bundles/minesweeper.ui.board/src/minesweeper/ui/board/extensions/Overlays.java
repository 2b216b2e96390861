package minesweeper.ui.board.extensions;

import java.util.List;
import java.util.Optional;

/** The contributed overlays. */
public final class Overlays {
    private static final String POINT = "overlays";

    private Overlays() {}

    public static Optional<Contribution> find(String id) {
        return Contribution.find(POINT, id);
    }

    /** Returns the overlays that every board has. */
    public static List<Contribution> always() {
        return shown("always");
    }

    /** Returns the overlays that the View menu offers. */
    public static List<Contribution> inMenu() {
        return shown("menu");
    }

    /** Tells whether a game that was played with an overlay is practice. */
    public static boolean helps(Contribution overlay) {
        return Boolean.parseBoolean(overlay.attribute("helps", "true"));
    }

    /** Tells whether only the game's own code switches an overlay. */
    public static boolean isByCommand(Contribution overlay) {
        return overlay.attribute("show", "menu").equals("command");
    }

    private static List<Contribution> shown(String how) {
        return Contribution.to(POINT).stream()
                .filter(overlay -> overlay.attribute("show", "menu").equals(how))
                .toList();
    }
}
