package minesweeper.ui.board.workbench;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Dealing;
import minesweeper.ui.board.editor.Content;
import minesweeper.ui.board.settings.LevelChoice;
import minesweeper.ui.board.settings.NamedLevels;

/** What {@code minesweeper play} asked for, as entries that the command line has already checked. */
record LaunchRequest(List<String> entries) {
    List<Path> files() {
        return values("file").map(Path::of).toList();
    }

    /** Returns the game that a level, a dealing or a seed calls for. */
    Optional<Content> newGame() {
        Optional<BoardSize> size = values("level").findFirst().map(BoardSize::parse);
        Optional<Dealing> dealing = values("dealing").findFirst().map(Dealing::new);
        Optional<Long> seed = values("seed").findFirst().map(Long::valueOf);
        if (size.isEmpty() && dealing.isEmpty() && seed.isEmpty()) {
            return Optional.empty();
        }
        LevelChoice level = size.map(NamedLevels::of).map(LevelChoice::listed).orElseGet(NamedLevels::last);
        LevelChoice choice = dealing.map(level::withDealing).orElse(level);
        return Optional.of(seed.map(fixed -> Content.seeded(choice, fixed)).orElse(Content.newGame(choice)));
    }

    private Stream<String> values(String key) {
        return entries.stream()
                .filter(entry -> entry.startsWith(key + "="))
                .map(entry -> entry.substring(key.length() + 1));
    }
}
