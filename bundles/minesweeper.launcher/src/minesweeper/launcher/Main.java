package minesweeper.launcher;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import minesweeper.cli.Cli;

/** The program's entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException, URISyntaxException {
        Installation installation = Installation.ofThisProgram();
        Path home = DataFolder.ofThisUser();
        System.setProperty("minesweeper.version", installation.version());
        System.setProperty("minesweeper.installation", installation.folder().toString());
        System.setProperty("minesweeper.home", home.toString());
        installation.offerNativeLibraries();
        EarlySettings.read(home).apply();
        System.exit(Cli.run(args, new WindowLaunch(installation, home)));
    }
}
