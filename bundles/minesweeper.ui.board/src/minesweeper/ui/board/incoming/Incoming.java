package minesweeper.ui.board.incoming;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.engine.text.Texts;
import minesweeper.ui.services.widgets.Clipboards;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.dnd.ImageTransfer;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;

/** Takes files, pictures and text from the clipboard and from drops. */
public final class Incoming {
    private static final Texts TEXTS = Texts.of(Incoming.class);

    private Incoming() {}

    /** Copied files come with their names as text, and a spreadsheet's cells with a picture of them. */
    public static void paste(IWorkbenchPage page) {
        Shell shell = page.getWorkbenchWindow().getShell();
        Display display = shell.getDisplay();
        Optional<String> text = Clipboards.text(display);
        Optional<Object> other = Stream.of(FileTransfer.getInstance(), new PngTransfer(), ImageTransfer.getInstance())
                .map(kind -> Clipboards.get(display, kind, Object.class))
                .filter(found -> found.isPresent())
                .findFirst()
                .flatMap(found -> found);
        if (other.isEmpty() && text.isEmpty()) {
            ProblemDialog.show(shell, List.of(TEXTS.get("nothingToPaste")));
        } else if (other.isPresent() && other.get() instanceof String[] names) {
            openFiles(page, names);
        } else {
            BoardFiles.openPasted(page, text, other);
        }
    }

    public static void acceptDrops(IWorkbenchWindow window) {
        var target = new DropTarget(window.getShell(), DND.DROP_COPY | DND.DROP_DEFAULT);
        target.setTransfer(FileTransfer.getInstance(), ImageTransfer.getInstance(), TextTransfer.getInstance());
        target.addDropListener(new DropTargetAdapter() {
            @Override
            @NonNullByDefault({})
            public void dragEnter(DropTargetEvent event) {
                event.detail = DND.DROP_COPY;
            }

            @Override
            @NonNullByDefault({})
            public void drop(DropTargetEvent event) {
                Object data = event.data;
                if (data != null) {
                    // Later, so that a dialog cannot hold up the program that it came from.
                    event.display.asyncExec(() -> openDropped(window.getActivePage(), data));
                }
            }
        });
    }

    private static void openDropped(IWorkbenchPage page, Object data) {
        if (data instanceof String[] names) {
            openFiles(page, names);
        } else if (data instanceof String text) {
            BoardFiles.openText(page, text, "");
        } else {
            BoardFiles.openPasted(page, Optional.empty(), Optional.of(data));
        }
    }

    private static void openFiles(IWorkbenchPage page, String[] names) {
        BoardFiles.open(page, Stream.of(names).map(Path::of).toList());
    }
}
