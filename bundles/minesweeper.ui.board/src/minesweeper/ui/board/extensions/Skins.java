package minesweeper.ui.board.extensions;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import minesweeper.art.skins.Artwork;
import minesweeper.art.skins.ClassicArt;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.ui.board.Skin;
import minesweeper.ui.board.skins.ArtSkin;
import minesweeper.ui.board.skins.ClassicSkin;
import minesweeper.ui.board.skins.PictureSkin;

/** The contributed skins, and the way to the pictures that a player has brought. */
public final class Skins {
    private static final String POINT = "skins";
    private static final Map<String, Skin> MADE = new HashMap<>();

    private Skins() {}

    public static List<Contribution> all() {
        return Contribution.to(POINT);
    }

    /** Returns a skin, or Classic in place of one that is gone or broken. */
    public static Skin get(String id) {
        Optional<String> picture = PictureSkins.nameOf(id);
        if (picture.isPresent()) {
            return PictureSkins.get(picture.get()).orElseGet(() -> get("classic"));
        }
        return MADE.computeIfAbsent(
                id,
                missing ->
                        Contribution.find(POINT, id).<Skin>map(GuardedSkin::new).orElseGet(ClassicSkin::new));
    }

    /** Returns a skin if it knows a shape, and otherwise Classic. */
    public static Skin orOurs(Skin skin, Shape shape) {
        boolean unknown = skin instanceof GuardedSkin guarded
                ? !guarded.knows(shape)
                : skin instanceof PictureSkin && shape != Shapes.SQUARE;
        return unknown ? get("classic") : skin;
    }

    /** Returns the art for pictures that are made without a window. It is Classic's for a skin that needs one. */
    public static Artwork artworkOf(Skin skin, boolean dark) {
        return unguarded(skin) instanceof ArtSkin ours ? ours.artwork(dark) : new ClassicArt();
    }

    /** Tells whether {@link #artworkOf} gives the skin's own art. */
    public static boolean hasArtwork(Skin skin) {
        return unguarded(skin) instanceof ArtSkin;
    }

    private static Skin unguarded(Skin skin) {
        return skin instanceof GuardedSkin guarded ? guarded.current() : skin;
    }
}
