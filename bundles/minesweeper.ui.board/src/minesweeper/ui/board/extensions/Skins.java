package minesweeper.ui.board.extensions;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import minesweeper.art.skins.Artwork;
import minesweeper.art.skins.ClassicArt;
import minesweeper.engine.Shape;
import minesweeper.ui.board.Skin;
import minesweeper.ui.board.skins.ArtSkin;
import minesweeper.ui.board.skins.ClassicSkin;

/** The contributed skins. */
public final class Skins {
    private static final String POINT = "skins";
    private static final Map<String, Skin> MADE = new HashMap<>();

    private Skins() {}

    public static List<Contribution> all() {
        return Contribution.to(POINT);
    }

    /** Returns a skin, or Classic in place of one that is gone or broken. */
    public static Skin get(String id) {
        return MADE.computeIfAbsent(
                id,
                missing ->
                        Contribution.find(POINT, id).<Skin>map(GuardedSkin::new).orElseGet(ClassicSkin::new));
    }

    /** Returns a skin if it knows a shape, and otherwise Classic. */
    public static Skin orOurs(Skin skin, Shape shape) {
        return skin instanceof GuardedSkin guarded && !guarded.knows(shape) ? get("classic") : skin;
    }

    /** Returns the art for pictures that are made without a window. It is Classic's for a skin that needs one. */
    public static Artwork artworkOf(Skin skin, boolean dark) {
        Skin plain = skin instanceof GuardedSkin guarded ? guarded.current() : skin;
        return plain instanceof ArtSkin ours ? ours.artwork(dark) : new ClassicArt();
    }
}
