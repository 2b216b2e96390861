package minesweeper.ui.board.share;

import java.util.Optional;
import minesweeper.engine.Position;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.widgets.Clipboards;
import minesweeper.ui.services.widgets.FileChooser;

/** The Share command: asks for a form, and then copies or saves it. */
public final class Sharing {
    private static final Texts TEXTS = Texts.of(Sharing.class);

    private Sharing() {}

    public static void share(BoardTab tab) {
        Optional<GameSource> game = tab.activity().replay().map(replay -> GameSource.of(tab, replay));
        ShareSource source = game.isPresent()
                ? game.get()
                : new ShareSource.OfPosition(tab.activity().game().position());
        // Looking costs nothing, so it must show neither the mines nor a position while its clock is stopped.
        ShareSource previewed = Exchange.isSecret(tab) ? game.orElseThrow().asExample() : source;
        new ShareDialog(tab.panel().getShell(), tab.services(), source, previewed, caution(tab))
                .ask()
                .ifPresent(order -> carryOut(order, tab.services(), tab.panel(), () -> Exchange.noteExport(tab)));
    }

    /** Shares a position that is no part of a game. */
    public static void share(BoardPanel panel, Position position) {
        Services services = Services.ofWorkbench();
        ShareSource source = new ShareSource.OfPosition(position);
        new ShareDialog(panel.getShell(), services, source, source, "")
                .ask()
                .ifPresent(order -> carryOut(order, services, panel, () -> {}));
    }

    private static String caution(BoardTab tab) {
        if (tab.activity().game().minefield() == null) {
            return TEXTS.get("shareNoMines");
        }
        if (!Exchange.isSecret(tab)) {
            return "";
        }
        return tab.watch().isPresent() ? TEXTS.get("shareCovered") : TEXTS.get("shareMakesPractice");
    }

    /** The action is run just before anything leaves. */
    private static void carryOut(ShareDialog.Order order, Services services, BoardPanel panel, Runnable leaving) {
        if (panel.isDisposed()) {
            return;
        }
        ShareForm form = order.form();
        if (order.parcel() instanceof Parcel.Words words) {
            leaving.run();
            Exchange.copy(panel, words.text(), form.copied());
        } else if (order.parcel() instanceof Parcel.File file && order.copy()) {
            leaving.run();
            if (Clipboards.put(panel.getShell(), file.picture())) {
                panel.caption().setDetail(form.copied());
            }
        } else if (order.parcel() instanceof Parcel.File file) {
            var type =
                    new FileChooser.Type(form.label(), form.file().orElseThrow().extension());
            FileChooser.save(panel.getShell(), TEXTS.get("saveTitle"), file.name(), type)
                    .filter(path -> !panel.isDisposed())
                    .ifPresent(path -> {
                        leaving.run();
                        Saving.write(services, panel, file.bytes(), path);
                    });
        }
    }
}
