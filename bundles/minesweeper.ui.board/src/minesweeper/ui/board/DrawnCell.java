package minesweeper.ui.board;

/** A cell, and one place where it is drawn. A cell at the edge of a board that wraps is also drawn in the ring. */
public record DrawnCell(int cell, Outline outline) {}
