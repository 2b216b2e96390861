package minesweeper.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import minesweeper.launcher.folders.Installation;

/**
 * Runs a command in another Java, with the default options. jpackage's executable has one set of options for all
 * arguments, and the window's set leaves out the optimising compiler that long runs need.
 */
final class SecondJava {
    private SecondJava() {}

    /** Tells whether this Java has the window's options though the first argument names another command. */
    static boolean isNeededFor(String[] args) {
        return Boolean.getBoolean("minesweeper.windowOptions")
                && args.length > 0
                && args[0].matches("[a-z]+")
                && !args[0].equals("play");
    }

    /** Returns the command's exit status. */
    static int run(Installation installation, String[] args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:-UsePerfData",
                "-Xlog:disable",
                "-jar",
                installation.folder().resolve("boot.jar").toString()));
        command.addAll(List.of(args));
        Process java = new ProcessBuilder(command).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(java::destroy));
        return java.waitFor();
    }
}
