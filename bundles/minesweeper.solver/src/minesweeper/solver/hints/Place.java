package minesweeper.solver.hints;

import java.util.List;

/** Some cells with the same mark. Where a sentence names them, they share one letter. */
public record Place(Mark mark, List<Integer> cells) {}
