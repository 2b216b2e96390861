package minesweeper.launcher;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import minesweeper.cli.Cli;
import minesweeper.engine.text.Texts;
import minesweeper.launcher.failure.ErrorOutput;
import minesweeper.launcher.failure.FailureBox;
import minesweeper.launcher.folders.EarlySettings;
import minesweeper.launcher.folders.Installation;
import minesweeper.store.DataFolder;

/** The program's entry point. */
public final class Main {
    private static final Texts TEXTS = Texts.of(Main.class);

    private Main() {}

    public static void main(String[] args) throws IOException, URISyntaxException, InterruptedException {
        Installation installation = Installation.ofThisProgram();
        if (args.length == 1 && args[0].equals("--version")) {
            System.out.println("minesweeper " + installation.version());
            return;
        }
        if (SecondJava.isNeededFor(args)) {
            System.exit(SecondJava.run(installation, args));
        }
        ErrorOutput errors = ErrorOutput.install();
        int status = run(installation, WindowsArguments.restore(args));
        if (status != 0 && FailureBox.isNeededFor(args) && !errors.lastLines().isEmpty()) {
            FailureBox.show(errors.lastLines(), installation);
        }
        System.exit(status);
    }

    private static int run(Installation installation, String[] args) {
        try {
            installation.offerNativeLibraries();
            // AWT only draws icons and decodes pictures. On macOS it would otherwise fight SWT for the first thread.
            System.setProperty("java.awt.headless", "true");
            Path home = DataFolder.ofThisUser();
            System.setProperty("minesweeper.version", installation.version());
            System.setProperty("minesweeper.home", home.toString());
            EarlySettings settings = EarlySettings.read(home);
            var window =
                    new WindowLaunch(installation, home, settings.formats(Locale.getDefault(Locale.Category.FORMAT)));
            settings.apply();
            // The commonest start does not wait for the command line's parser to load.
            return args.length == 0 ? window.applyAsInt(List.of()) : Cli.run(args, window, new PreferenceFiles(home));
        } catch (IOException | RuntimeException | Error failure) {
            System.err.println(TEXTS.get("cannotStart", failure));
            return 1;
        }
    }
}
