package minesweeper.teaching.lessons;

import static minesweeper.solver.hints.Mark.CELLS;
import static minesweeper.solver.hints.Mark.MINE;
import static minesweeper.solver.hints.Mark.NUMBER;
import static minesweeper.solver.hints.Mark.SAFE;
import static minesweeper.solver.hints.Mark.SUBJECT;
import static minesweeper.teaching.lessons.Example.drawn;
import static minesweeper.teaching.lessons.Example.named;

import java.util.List;
import minesweeper.engine.Shapes;

/**
 * The boards that show which cells a number counts on each shape: one with a cell to open, and one with mines to flag.
 * The second stands in for the turned board of other lessons, since turning would change who is whose neighbour.
 */
final class ShapeExamples {
    static final List<Example> HEXAGONS = List.of(
            Example.of(Shapes.HEX, Goal.READ, """
            ?   *   ?   ?   ?
            .   FB  ?C! *   ?
            .   .N  .A  .N  .
            .   .N  .N  .   .
            .   .   .   .   .
            """)
                    .says("hex.count", named(NUMBER, "A"), drawn(CELLS, "NBC"))
                    .says("shape.safe", named(MINE, "B"), named(SAFE, "C"), drawn(NUMBER, "A"), drawn(CELLS, "N")),
            Example.of(Shapes.HEX, Goal.FLAG, """
            .   .   .   ?   ?
            .   .N  *C! ?   *
            .   .N  .A  *C! ?
            .   .N  .N  ?   ?
            .   .   .   *   ?
            """)
                    .says("hex.again", named(NUMBER, "A"), drawn(CELLS, "NC"))
                    .says("shape.mines", named(MINE, "C"), drawn(NUMBER, "A"), drawn(CELLS, "N")));

    static final List<Example> TRIANGLES = List.of(
            Example.of(Shapes.TRIANGLE, Goal.READ, """
            .   .   .N  .N  .N  .   .   .   .
            .   .N  .S  .A  .S  .N  .   .   .
            *   FB  ?C! .S  .N  .N  .   .   .
            ?   ?   ?   *   .   .   .   .   .
            """)
                    .says("triangle.sides", named(NUMBER, "A"), drawn(CELLS, "S"))
                    .says("triangle.count", drawn(NUMBER, "A"), drawn(CELLS, "SNBC"))
                    .says("shape.safe", named(MINE, "B"), named(SAFE, "C"), drawn(NUMBER, "A"), drawn(CELLS, "SN")),
            Example.of(Shapes.TRIANGLE, Goal.FLAG, """
            .   .   .N  .N  .N  .N  *C! ?   ?
            .   .   .N  .N  .A  .N  *C! ?   ?
            .   .   .   .N  .N  .N  ?   ?   ?
            .   .   .   .   .   .   *   ?   *
            """)
                    .says("triangle.again", named(NUMBER, "A"), drawn(CELLS, "NC"))
                    .says("shape.mines", named(MINE, "C"), drawn(NUMBER, "A"), drawn(CELLS, "N")));

    static final List<Example> TORUS = List.of(
            Example.of(Shapes.TORUS, Goal.READ, """
            .   .   .   .   .   .
            .N  .N  .   .   *   FB
            .A  .N  .   .   ?   ?C!
            .N  .N  .   .   *   ?C!
            .   .   .   .   .   F
            """)
                    .says("torus.edge", named(NUMBER, "A"), drawn(CELLS, "N"))
                    .says("torus.count", drawn(NUMBER, "A"), drawn(CELLS, "NBC"))
                    .says("torus.ring", drawn(NUMBER, "A"), drawn(CELLS, "NBC"))
                    .says("torus.safe", named(MINE, "B"), named(SAFE, "C"), drawn(NUMBER, "A"), drawn(CELLS, "N")),
            Example.of(Shapes.TORUS, Goal.FLAG, """
            .A  .N  .   .   .   .N
            .N  .N  .   .   .   .N
            .   .   .   .   .   .
            .   .   .   *   ?   *
            .N  .N  .   *   ?   *C!
            """)
                    .says("torus.again", named(NUMBER, "A"), drawn(CELLS, "NC"))
                    .says("torus.mine", named(MINE, "C"), drawn(NUMBER, "A"), drawn(CELLS, "N")));

    static final List<Example> KNIGHT = List.of(
            Example.of(Shapes.KNIGHT, Goal.READ, """
            .   ?C! .   FB  .
            .N  ?   .   ?   .N
            .   .   .A  .   .
            .N  .   FE  .   .N
            ?   .N  *   .N  *
            """)
                    .says("knight.count", named(NUMBER, "A"), drawn(CELLS, "NBC"))
                    .says("knight.beside", named(SUBJECT, "E"), drawn(NUMBER, "A"), drawn(CELLS, "NBC"))
                    .says("shape.safe", named(MINE, "B"), named(SAFE, "C"), drawn(NUMBER, "A"), drawn(CELLS, "N")),
            Example.of(Shapes.KNIGHT, Goal.FLAG, """
            ?   ?   ?   .N  ?
            ?   .A  .   ?   ?
            *   ?   .   *C! .
            *C! .   .N  ?   ?
            ?   ?   ?   .   ?
            """)
                    .says("knight.again", named(NUMBER, "A"), drawn(CELLS, "NC"))
                    .says("shape.mines", named(MINE, "C"), drawn(NUMBER, "A"), drawn(CELLS, "N")));

    private ShapeExamples() {}
}
