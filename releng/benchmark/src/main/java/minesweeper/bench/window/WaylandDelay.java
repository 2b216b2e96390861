package minesweeper.bench.window;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import minesweeper.bench.harness.Benchmark;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.harness.Program;
import minesweeper.bench.harness.ScriptedGame;
import minesweeper.bench.harness.Unavailable;
import minesweeper.bench.report.Table;
import minesweeper.e2e.driver.Desktop;
import minesweeper.e2e.driver.Wait;
import minesweeper.engine.BoardSize;

/** As {@link InputDelay}, under the Weston compositor. */
public final class WaylandDelay implements Benchmark {
    private static final Path WESTON = Path.of("/usr/bin/weston");

    @Override
    public void run(Lab lab, Table table) throws Exception {
        if (!Files.isExecutable(WESTON)) {
            throw new Unavailable("there is no `weston`");
        }
        ScriptedGame game = InputDelay.wonExpertGame();
        Desktop ours = lab.newDesktop();
        Desktop theirs = lab.newDesktop();
        Clicker product = underWeston(lab, ours, InputDelay.product(lab, ours, BoardSize.EXPERT), game);
        Clicker bare = underWeston(lab, theirs, InputDelay.bareCanvas(theirs), game);
        InputDelay.takeTurns(List.of(bare, product));
        InputDelay.addExpert(table, "Input to painted under Wayland", product.delays(), bare.delays());
    }

    /** The kiosk shell gives a window the whole screen, so that its traces name places on the screen. */
    private static Clicker underWeston(Lab lab, Desktop desktop, ProcessBuilder window, ScriptedGame game)
            throws Exception {
        Path sockets = lab.newFolder();
        ProcessBuilder weston = desktop.program(
                WESTON.toString(),
                "--backend=x11-backend.so",
                "--shell=kiosk-shell.so",
                "--use-pixman",
                "--width=1366",
                "--height=768",
                "--fullscreen",
                "--idle-time=0",
                "--socket=wayland");
        weston.environment().put("XDG_RUNTIME_DIR", sockets.toString());
        lab.start(weston);
        Wait.until("the compositor", () -> Files.exists(sockets.resolve("wayland")), ready -> ready);
        window.environment().remove("DISPLAY");
        window.environment().put("XDG_RUNTIME_DIR", sockets.toString());
        window.environment().put("WAYLAND_DISPLAY", "wayland");
        Program program = lab.start(window);
        program.await(Launch.BOARD);
        // Weston follows the pointer's moves and not its place, until both have been in the same corner.
        desktop.xdotool(
                "sleep 2 mousemove 1365 767 sleep 0.1 mousemove 0 0 sleep 0.1 mousemove 1365 767 sleep 0.1 mousemove 0 0");
        return new Clicker(desktop, program, game.clicks());
    }
}
