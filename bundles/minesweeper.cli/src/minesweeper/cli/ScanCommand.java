package minesweeper.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Parameters;

/** Prints the positions that pictures show. */
final class ScanCommand extends AnsweringCommand {
    @Parameters(paramLabel = "IMAGE", descriptionKey = "IMAGE", arity = "1..*")
    private List<String> images = new ArrayList<>();

    @Override
    List<String> files() {
        return images;
    }

    @Override
    void read(String file, Terminal terminal) {
        respond(file, () -> ScannedPicture.read(file), terminal);
    }
}
