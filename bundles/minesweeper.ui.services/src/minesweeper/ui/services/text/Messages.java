package minesweeper.ui.services.text;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.osgi.util.NLS;

/** This bundle's translated texts. */
@NonNullByDefault({})
public final class Messages extends NLS {
    public static String diskFull;
    public static String readOnly;
    public static String cannotKeepPreferences;
    public static String jobFailed;
    public static String allFiles;
    public static String replaceFile;

    static {
        initializeMessages("minesweeper.ui.services.text.messages", Messages.class);
    }

    private Messages() {}
}
