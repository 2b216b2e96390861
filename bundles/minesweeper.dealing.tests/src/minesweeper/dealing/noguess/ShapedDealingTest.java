package minesweeper.dealing.noguess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Deal;
import minesweeper.engine.Dealer;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.Tiling;
import minesweeper.engine.deal.BbbvRange;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.Grade;
import minesweeper.engine.stats.BoardStats;
import minesweeper.solver.Odds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapedDealingTest {
    /** A shape that no dealer has heard of. It reaches three cells, and differs between odd and even columns. */
    private static final Shape LONG_ARMS = new Shape() {
        @Override
        public String id() {
            return "arms";
        }

        @Override
        public List<Offset> offsets(int x, int y) {
            return x % 2 == 0
                    ? Offset.drawn("...#...", "#.#o#.#", "...#...")
                    : Offset.drawn("...#...", "###o###", "...#...");
        }

        @Override
        public Tiling tiling() {
            return Shapes.SQUARE.tiling();
        }
    };

    private static List<Shape> shapes() {
        List<Shape> shapes = new ArrayList<>(Shapes.all());
        shapes.set(shapes.indexOf(Shapes.SQUARE), LONG_ARMS);
        return shapes;
    }

    private static Minefield board(Dealer dealer, BoardSize size, int first) {
        Minefield field = assertInstanceOf(Deal.Dealt.class, dealer.deal(size, first, 1, () -> false), size::toString)
                .minefield();
        assertProofsClear(size, field, first);
        return field;
    }

    private static void assertProofsClear(BoardSize size, Minefield field, int first) {
        assertEquals(size, field.size());
        byte[] values = Position.covered(size).values();
        int left = size.cells() - size.mines();
        for (int[] safe = {first}; safe.length > 0; ) {
            for (int cell : safe) {
                assertFalse(field.isMine(cell), field::toString);
                values[cell] = (byte) field.number(cell);
                left--;
            }
            safe = ((Odds.Proven) Odds.of(new Position(size, values), () -> false)).safeCells();
        }
        assertEquals(0, left, field::toString);
    }

    @Test
    void gradesAreThoseOfTheReference() throws Exception {
        try (InputStream in = ShapedDealingTest.class.getResourceAsStream("graded-boards.txt")) {
            List<String> lines = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .toList();
            assertTrue(lines.size() > 50);
            for (String line : lines) {
                String[] words = line.split(" ");
                BoardSize size = BoardSize.parse(words[3]);
                String cells = String.join("", Arrays.copyOfRange(words, 4, words.length));
                Minefield field = Minefield.of(
                        size,
                        IntStream.range(0, size.cells())
                                .filter(cell -> cells.charAt(cell) == '*')
                                .toArray());
                int first = size.cell(Integer.parseInt(words[1]), Integer.parseInt(words[2]));
                assertEquals(Grade.ofId(words[0]), Grader.gradeOf(field, first), line);
            }
        }
    }

    @Test
    void anyRequestGetsASoundBoardOfItsGradeOrARefusal() {
        SplittableRandom random = new SplittableRandom(1);
        for (Shape shape : shapes()) {
            int dealt = 0;
            for (int i = 0; i < 40; i++) {
                int width = random.nextInt(shape.smallestSide(), 13);
                int height = random.nextInt(shape.smallestSide(), 13);
                BoardSize size = new BoardSize(width, height, width * height * random.nextInt(60) / 100, shape);
                int first = random.nextInt(size.cells());
                Optional<Grade> grade = i % 2 == 0 ? Optional.empty() : Optional.of(Grade.values()[i / 2 % 4]);
                Dealer dealer = grade.isEmpty() ? new NoGuessDealer() : new GradedDealer(grade.get(), () -> 0);
                AtomicLong polls = new AtomicLong();
                if (dealer.deal(size, first, i, () -> polls.incrementAndGet() > 500) instanceof Deal.Dealt found) {
                    dealt++;
                    assertProofsClear(size, found.minefield(), first);
                    Grade measured = Grader.gradeOf(found.minefield(), first).orElseThrow();
                    assertEquals(grade.orElse(measured), measured, found::toString);
                }
            }
            assertTrue(dealt >= 15, shape.id());
        }
    }

    @Test
    void everyGradeThatAStandardLevelOffersIsDealt() {
        for (Shape shape :
                Shapes.all().stream().filter(other -> other != Shapes.SQUARE).toList()) {
            for (BoardSize size : shape.levels()) {
                for (Grade grade : GradedDealer.gradesFor(size)) {
                    assertEquals(
                            Optional.of(grade), Grader.gradeOf(board(new GradedDealer(grade, () -> 0), size, 40), 40));
                }
            }
        }
    }

    /** Such boards are repaired, and made harder only around the first click, which here lies at the edges. */
    @Test
    void aLargeDenseBoardIsDealtToo() {
        for (Shape shape : shapes()) {
            BoardSize size = new BoardSize(35, 31, 300, shape);
            int first = size.cell(34, 1);
            Minefield field = board(new GradedDealer(Grade.HARD, () -> 0), size, first);
            assertEquals(Optional.of(Grade.HARD), Grader.gradeOf(field, first));
        }
    }

    @Test
    void anAreaKeepsTheNeighboursOfItsCentre() {
        for (Shape shape : shapes()) {
            BoardSize size = new BoardSize(13, 11, 0, shape);
            for (int centre = 0; centre < size.cells(); centre++) {
                Area area = Area.around(size, centre, 3);
                int[] around = new int[Shape.MOST_NEIGHBOURS];
                for (int i = size.neighbours(centre, around) - 1; i >= 0; i--) {
                    assertTrue(area.contains(around[i]));
                    assertTrue(area.alone().isNear(area.own(centre), area.own(around[i])));
                }
            }
        }
    }

    @Test
    void aRangeOf3bvCombinesWithNoGuess() {
        for (Shape shape : shapes()) {
            Dealer dealer = new Wishes(new BbbvRange(10, 11)).applyTo(new NoGuessDealer(), () -> 0);
            assertEquals(
                    10.5,
                    BoardStats.of(board(dealer, shape.levels().get(0), 40)).bbbv(),
                    0.5);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "beginner,4",
        "3x3/2,4",
        "9x9/1,3",
        "9x9/0,1",
        "hex:beginner,3",
        "hex:intermediate,4",
        "triangle:beginner,4",
        "torus:beginner,4",
        "knight:beginner,4",
        "torus:30x3/17,0",
        "knight:30x2/10,0"
    })
    void onlyGradesWithinReachAreOffered(String level, int count) {
        assertEquals(List.of(Grade.values()).subList(0, count), GradedDealer.gradesFor(BoardSize.parse(level)));
    }

    @Test
    void aGradeThatIsNotOfferedIsRefusedWithinASecond() {
        AtomicLong now = new AtomicLong();
        Deal deal = new GradedDealer(Grade.EVIL, () -> now.addAndGet(10_000_000))
                .deal(BoardSize.parse("hex:beginner"), 40, 1, () -> false);
        assertTrue(assertInstanceOf(Deal.Refused.class, deal).reason().contains("at difficulty Evil"));
        assertTrue(now.get() < 1_000_000_000L);
    }

    @ParameterizedTest
    @CsvSource({"knight:3x3/2,4", "knight:30x2/20,0", "knight:1x200/90,7"})
    void aBoardInPartsIsRefusedWithThatReason(String level, int first) {
        for (Dealer dealer : List.of(new NoGuessDealer(), new GradedDealer(Grade.EASY, () -> 0))) {
            Deal deal = dealer.deal(BoardSize.parse(level), first, 1, () -> false);
            assertTrue(assertInstanceOf(Deal.Refused.class, deal).reason().contains("fall into parts"));
        }
    }

    @Test
    void aBoardInPartsIsDealtWhereTheMineCountSettlesTheRest() {
        board(new NoGuessDealer(), BoardSize.parse("knight:3x3/1"), 0);
    }
}
