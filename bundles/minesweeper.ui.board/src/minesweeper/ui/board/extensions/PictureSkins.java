package minesweeper.ui.board.extensions;

import java.io.ByteArrayInputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import minesweeper.engine.text.Texts;
import minesweeper.store.skins.SkinFolder;
import minesweeper.ui.board.Skin;
import minesweeper.ui.board.skins.PictureSkin;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.notices.Notices;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.graphics.ImageData;

/** The picture skins of the data folder, by their ids. To be used on the UI thread. */
public final class PictureSkins {
    private static final Texts TEXTS = Texts.of(PictureSkins.class);
    private static final String PREFIX = "picture:";
    private static final Map<String, Skin> LOADED = new HashMap<>();

    private PictureSkins() {}

    public static SkinFolder folder() {
        return new SkinFolder(Services.ofWorkbench().settings().dataFolder());
    }

    public static String idOf(String name) {
        return PREFIX + name;
    }

    /** Returns nothing for the id of any other skin. */
    public static Optional<String> nameOf(String id) {
        return id.startsWith(PREFIX) ? Optional.of(id.substring(PREFIX.length())) : Optional.empty();
    }

    /** Tells the player of one that is gone. It is looked for again next time, since a restore may bring it back. */
    static Optional<Skin> get(String name) {
        Optional<Skin> skin = Optional.ofNullable(LOADED.get(name)).or(() -> load(name));
        skin.ifPresent(found -> LOADED.put(name, found));
        return skin;
    }

    private static Optional<Skin> load(String name) {
        Optional<Skin> skin = folder().read(name).flatMap(PictureSkins::decoded);
        Notices notices = Services.ofWorkbench().notices();
        if (skin.isPresent()) {
            notices.withdraw(TEXTS.get("skinMissing", name));
        } else {
            notices.show(TEXTS.get("skinMissing", name));
        }
        return skin;
    }

    private static Optional<Skin> decoded(byte[] png) {
        try {
            return Optional.of(new PictureSkin(new ImageData(new ByteArrayInputStream(png))));
        } catch (SWTException | IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    /** Has a skin read again when it is next wanted, and takes back any notice that it is missing. */
    public static void forget(String name) {
        LOADED.remove(name);
        Services.ofWorkbench().notices().withdraw(TEXTS.get("skinMissing", name));
    }
}
