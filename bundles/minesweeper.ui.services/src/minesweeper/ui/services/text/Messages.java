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
    public static String clipboardTitle;
    public static String clipboardLocked;
    public static String formulaTitle;
    public static String formulaName;
    public static String formulaExpression;
    public static String formulaInsert;
    public static String formulaNameTaken;
    public static String formulaHidden;
    public static String chooserUp;
    public static String chooserDown;
    public static String chooserAdd;
    public static String chooserEdit;
    public static String chooserRemove;
    public static String chooserDefaults;

    static {
        initializeMessages("minesweeper.ui.services.text.messages", Messages.class);
    }

    private Messages() {}
}
