package minesweeper.cli.positions;

import java.util.ArrayList;
import java.util.List;
import minesweeper.cli.command.AnsweringCommand;
import minesweeper.cli.output.Terminal;
import picocli.CommandLine.Parameters;

/** Prints the positions that pictures show. */
public final class ScanCommand extends AnsweringCommand {
    @Parameters(paramLabel = "IMAGE", descriptionKey = "IMAGE", arity = "1..*")
    private List<String> images = new ArrayList<>();

    @Override
    protected List<String> files() {
        return images;
    }

    @Override
    protected void read(String file, Terminal terminal) {
        respond(file, () -> ScannedPicture.read(file), terminal);
    }
}
