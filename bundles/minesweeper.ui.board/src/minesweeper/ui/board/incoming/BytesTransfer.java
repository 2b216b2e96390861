package minesweeper.ui.board.incoming;

import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.dnd.ByteArrayTransfer;
import org.eclipse.swt.dnd.Transfer;

/** Data of some types as its bytes. SWT's own transfer for pictures decodes on the UI thread, at any size. */
class BytesTransfer extends ByteArrayTransfer {
    private final String[] names;
    private final int[] ids;

    BytesTransfer(String... names) {
        this.names = names;
        ids = Stream.of(names).mapToInt(Transfer::registerType).toArray();
    }

    /** On macOS, SWT's own transfer would also shrink a Retina picture. */
    static BytesTransfer png() {
        return new BytesTransfer(Util.isWindows() ? "PNG" : Util.isMac() ? "public.png" : "image/png");
    }

    @Override
    protected int[] getTypeIds() {
        return ids;
    }

    @Override
    @NonNullByDefault({})
    protected String[] getTypeNames() {
        return names;
    }
}
