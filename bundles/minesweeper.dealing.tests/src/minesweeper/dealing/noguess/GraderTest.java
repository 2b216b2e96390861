package minesweeper.dealing.noguess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.RandomMines;
import minesweeper.solver.odds.Effort;
import minesweeper.solver.odds.Knowledge;
import minesweeper.solver.odds.LayoutCounter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GraderTest {
    /** {@code -Dminesweeper.gradedBoards=1000} makes the sample a thorough check, which takes minutes. */
    private static final int BOARDS = Integer.getInteger("minesweeper.gradedBoards", 30);

    private static final String GRADE_EACH_LINE = """
            import sys
            sys.path.insert(0, sys.argv[1])
            from grade import grade, parse_board, rounds
            for line in open(sys.argv[2]):
                x, y, *rows = line.split()
                print(grade(rounds(parse_board("\\n".join(rows)), int(x), int(y))))
            """;

    private record Sample(Minefield field, int first) {
        String grade() {
            return Grader.gradeOf(field, first).map(Grade::id).orElse("needs a guess");
        }

        @Override
        public String toString() {
            BoardSize size = field.size();
            StringBuilder line = new StringBuilder(size.x(first) + " " + size.y(first) + " " + size);
            for (int cell = 0; cell < size.cells(); cell++) {
                line.append(size.x(cell) == 0 ? " " : "").append(field.isMine(cell) ? '*' : '.');
            }
            return line.toString();
        }
    }

    @Test
    void theReferenceGivesTheSameGrades(@TempDir Path folder) throws Exception {
        Path reference = Path.of(System.getProperty("minesweeper.shared", ""), "solver");
        assumeTrue(Files.exists(reference.resolve("grade.py")), "The reference grader is not in " + reference);
        List<Sample> samples =
                IntStream.range(0, BOARDS).mapToObj(GraderTest::sample).toList();
        Path file = Files.write(
                folder.resolve("boards.txt"),
                samples.stream().map(Sample::toString).toList());

        List<String> expected = python("-B", "-c", GRADE_EACH_LINE, reference.toString(), file.toString());

        assertEquals(BOARDS, expected.size(), expected::toString);
        assertEquals(Grade.values().length + 1, Set.copyOf(expected).size(), "Every verdict occurs");
        for (int i = 0; i < BOARDS; i++) {
            assertEquals(expected.get(i), samples.get(i).grade(), samples.get(i)::toString);
        }
    }

    /** Few random boards are Hard or Evil, so each seed draws a while for one verdict. The sixth takes what comes. */
    private static Sample sample(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int width = random.nextInt(4, 31);
        int height = random.nextInt(3, 21);
        BoardSize size = new BoardSize(width, height, width * height * random.nextInt(14, 25) / 100);
        int first = random.nextInt(size.cells());
        String wanted =
                List.of("easy", "medium", "hard", "evil", "needs a guess", "").get(seed % 6);
        Sample sample;
        int draws = 0;
        do {
            sample = new Sample(RandomMines.openingStart(size, first, random.nextLong()), first);
        } while (!sample.grade().startsWith(wanted) && ++draws < 3000);
        return sample;
    }

    private static List<String> python(String... arguments) {
        ProcessBuilder builder = new ProcessBuilder("python3").redirectErrorStream(true);
        builder.command().addAll(List.of(arguments));
        try (BufferedReader output = builder.start().inputReader()) {
            return output.lines().toList();
        } catch (IOException e) {
            return abort("Python is not installed: " + e.getMessage());
        }
    }

    @Test
    void chainsProveWhatExactCountingDoes() {
        int proofs = 0;
        Layout layout = new Layout(BoardSize.EXPERT);
        Clearing clearing = new Clearing(layout);
        Chains chains = new Chains(layout, clearing);
        for (int seed = 0; seed < 1000; seed++) {
            layout.load(RandomMines.openingStart(BoardSize.EXPERT, seed % 480, seed));
            clearing.start(layout.spot(seed % 480));
            CellList proven = new CellList();
            if (clearing.advance() || !chains.prove(proven)) {
                continue;
            }
            Knowledge knowledge = clearing.knowledge();
            int undecided = knowledge.undecidedCells();
            LayoutCounter counter = new LayoutCounter(knowledge, new Effort(() -> false));
            assertTrue(counter.proveWithoutMineCount());
            assertEquals(undecided - knowledge.undecidedCells(), proven.size());
            for (int i = 0; i < proven.size(); i++, proofs++) {
                assertFalse(knowledge.isUndecided(layout.cell(proven.get(i))));
            }
            if (proven.isEmpty() && chains.mineCountIsNoHelp()) {
                assertEquals(LayoutCounter.Outcome.EXACT, counter.solve());
                assertFalse(counter.proveCertainCells());
            }
        }
        assertTrue(proofs > 100);
    }

    @Test
    void thereIsNoGradeWithoutASafeStartOrIfAGuessIsNeeded() {
        Minefield field = Minefield.of(3, 2, 0);
        assertEquals(Optional.empty(), Grader.gradeOf(field, Game.NO_CELL));
        assertEquals(Optional.empty(), Grader.gradeOf(field, 0));
        assertEquals(Optional.empty(), Grader.gradeOf(field, 2));
        assertEquals(Optional.of(Grade.EASY), Grader.gradeOf(Minefield.of(3, 3, 0), 8));
    }
}
