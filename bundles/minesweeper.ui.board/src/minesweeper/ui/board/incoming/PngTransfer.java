package minesweeper.ui.board.incoming;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.dnd.ByteArrayTransfer;

/** A picture on the clipboard as the bytes of its PNG. SWT's own transfer decodes on the UI thread, at any size. */
final class PngTransfer extends ByteArrayTransfer {
    private final String name = Util.isWindows() ? "PNG" : Util.isMac() ? "public.png" : "image/png";
    private final int id = registerType(name);

    @Override
    protected int[] getTypeIds() {
        return new int[] {id};
    }

    @Override
    @NonNullByDefault({})
    protected String[] getTypeNames() {
        return new String[] {name};
    }
}
