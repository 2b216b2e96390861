package minesweeper.bench.peers;

import java.nio.file.Files;
import java.nio.file.Path;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.harness.Unavailable;
import minesweeper.e2e.driver.Desktop;

/** The bare workbench: one editor and one view, built by Tycho with no tuning. */
public final class Sketch {
    public static final String FIRST_PAINT = "first-paint";

    private static final Path FOLDER = Lab.CACHE.resolve("sketch");
    private static final Path EXECUTABLE = FOLDER.resolve("sketch/sketch");

    /** Works on a copy, since a build writes into its sources' folder. */
    private static final String BUILD = """
            rm -rf "$2" && mkdir -p "$2" && cd "$2"
            cp -R "$1/." source && chmod -R u+w source
            sh source/build.sh -q -DskipTests package >&2
            tar -xzf source/releng/sketch.product/target/products/sketch-linux.*.tar.gz
            """;

    private Sketch() {}

    public static void buildIfMissing() throws Exception {
        Path source = Lab.shared("build/sketch");
        if (Files.isExecutable(EXECUTABLE)) {
            return;
        }
        System.err.println("Building the bare workbench in " + FOLDER + ", once.");
        var build = new ProcessBuilder("sh", "-ec", BUILD, "sh", source.toString(), FOLDER.toString());
        build.environment().put("SKETCH_CACHE", Lab.CACHE.toString());
        if (build.inheritIO().start().waitFor() != 0) {
            throw new Unavailable("the bare workbench did not build");
        }
    }

    public static ProcessBuilder command(Desktop desktop, Path workspace) {
        ProcessBuilder sketch = desktop.program(EXECUTABLE.toString(), "-data", workspace.toString());
        sketch.environment().put("SKETCH_TRACE", "1");
        return sketch;
    }
}
