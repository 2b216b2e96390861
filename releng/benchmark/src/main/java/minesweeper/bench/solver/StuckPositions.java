package minesweeper.bench.solver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.RandomMines;
import minesweeper.solver.odds.Effort;
import minesweeper.solver.odds.Knowledge;
import minesweeper.solver.strategy.Player;

/**
 * Positions of seeded games in which nothing is safe. On most shapes those are usually a first click or a last coin
 * toss, so the ones with the most unfinished numbers are taken.
 */
final class StuckPositions {
    private static final int GAMES = 600;
    private static final int KEPT = 30;

    private record Stuck(Position position, int clues) {}

    private StuckPositions() {}

    /** Writes them into a folder, at most one of each game. */
    static List<Path> write(BoardSize size, Path folder) throws IOException {
        List<Stuck> found = new ArrayList<>();
        for (int seed = 0; seed < GAMES; seed++) {
            widest(RandomMines.safeStart(size, 0, seed)).ifPresent(found::add);
        }
        found.sort(Comparator.comparingInt(Stuck::clues).reversed());
        List<Path> files = new ArrayList<>();
        for (Stuck stuck : found.subList(0, KEPT)) {
            files.add(Files.writeString(folder.resolve(files.size() + ".txt"), text(stuck.position())));
        }
        return files;
    }

    private static Optional<Stuck> widest(Minefield field) {
        byte[] shown = Position.covered(field.size()).values();
        Knowledge knowledge = new Knowledge(Position.covered(field.size()));
        Player player = new Player(knowledge, new Effort(() -> false));
        List<Stuck> all = new ArrayList<>();
        for (int cell = 0; cell != Knowledge.NO_CELL && !field.isMine(cell); ) {
            shown[cell] = (byte) field.number(cell);
            knowledge.open(cell, shown[cell]);
            cell = player.move();
            if (cell != Knowledge.NO_CELL && knowledge.isUndecided(cell)) {
                int clues = 0;
                for (int clue = knowledge.nextClue(0); clue >= 0; clue = knowledge.nextClue(clue + 1)) {
                    clues++;
                }
                all.add(new Stuck(new Position(field.size(), shown), clues));
            }
        }
        return all.stream().max(Comparator.comparingInt(Stuck::clues));
    }

    private static String text(Position position) {
        StringBuilder text = new StringBuilder(position.size().toString());
        for (int cell = 0; cell < position.size().cells(); cell++) {
            text.append(position.size().x(cell) == 0 ? "\n" : "").append(Position.SIGNS.charAt(position.value(cell)));
        }
        return text.append('\n').toString();
    }
}
