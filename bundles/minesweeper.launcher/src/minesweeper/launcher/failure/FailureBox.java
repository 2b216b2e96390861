package minesweeper.launcher.failure;

import java.awt.AWTError;
import java.awt.HeadlessException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.swing.JOptionPane;
import minesweeper.engine.text.Texts;
import minesweeper.launcher.folders.Installation;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.MessageBox;
import org.eclipse.swt.widgets.Shell;

/** Says why the window did not open, to a player who started the game with no console. */
public final class FailureBox {
    private static final Texts TEXTS = Texts.of(FailureBox.class);

    /** Where desktops send the standard error of what they start, unless it is to the journal. */
    private static final String SESSION_LOG = "/dev/null|.*/\\.xsession-errors.*|.*-session\\.log";

    private FailureBox() {}

    /** A script that reads standard error, or runs a command with no window, must not be held up by a box. */
    public static boolean isNeededFor(String[] args) {
        if (Boolean.getBoolean("minesweeper.noConsole")) {
            return true;
        }
        boolean forWindow = args.length == 0 || args[0].equals("play") || args[0].matches(".*[./].*");
        return forWindow && System.console() == null && wasStartedByDesktop();
    }

    private static boolean wasStartedByDesktop() {
        ProcessHandle self = ProcessHandle.current();
        if (System.getProperty("os.name").startsWith("Mac")) {
            // What Finder opens is a child of the first process.
            return self.parent().filter(parent -> parent.pid() == 1).isPresent();
        }
        try {
            String errors = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return isDesktop(errors, System.getenv(), self.pid());
        } catch (IOException notLinux) {
            return false;
        }
    }

    /** @param errors where standard error leads, as Linux names it */
    static boolean isDesktop(String errors, Map<String, String> environment, long pid) {
        // A terminal's programs inherit both variables from it, so they count only if they name this very process or
        // stream.
        String journal = environment.getOrDefault("JOURNAL_STREAM", "").replaceFirst(".*:", "");
        return errors.matches(SESSION_LOG)
                || errors.equals("socket:[" + journal + "]")
                || environment.getOrDefault("GIO_LAUNCHED_DESKTOP_FILE_PID", "").equals(Long.toString(pid));
    }

    public static void show(String text, Installation installation) {
        if (!installation.fitsThisJava() || !showWithSwt(text)) {
            showWithSwing(text);
        }
    }

    private static boolean showWithSwt(String text) {
        try {
            Display display = Display.getDefault();
            var box = new MessageBox(new Shell(display), SWT.ICON_ERROR | SWT.OK);
            box.setText(TEXTS.get("title"));
            box.setMessage(text);
            box.open();
            display.dispose();
            return true;
        } catch (SWTError | SWTException | LinkageError swtIsTheFault) {
            return false;
        }
    }

    private static void showWithSwing(String text) {
        try {
            System.clearProperty("java.awt.headless");
            // Swing would take a text that begins with "<html>" for markup.
            JOptionPane.showMessageDialog(
                    null, text.replace("<html>", " <html>"), TEXTS.get("title"), JOptionPane.ERROR_MESSAGE);
        } catch (HeadlessException | AWTError | InternalError | LinkageError noDisplayOrFonts) {
            return;
        }
    }
}
