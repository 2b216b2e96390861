package minesweeper.launcher;

import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntFunction;

/** The program's entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws Exception {
        Installation installation = Installation.ofThisProgram();
        String version = installation.version();
        if (args.length == 1 && args[0].equals("--version")) {
            // The first use of + on strings would add a fifth to this command's time.
            System.out.println("minesweeper ".concat(version));
            return;
        }
        Path home = DataFolder.ofThisUser();
        System.setProperty("minesweeper.version", version);
        System.setProperty("minesweeper.home", home.toString());
        installation.offerNativeLibraries();
        EarlySettings.read(home).apply();
        var window = new WindowLaunch(installation, home);
        if (args.length == 0) {
            System.exit(window.open(List.of()));
        }
        ToIntFunction<List<String>> open = window::open;
        System.exit((Integer) Class.forName("minesweeper.cli.Cli")
                .getMethod("run", String[].class, ToIntFunction.class)
                .invoke(null, args, open));
    }
}
