package minesweeper.engine.geometry;

/** A column and row where a cell is drawn. In the ring around a board that wraps, they lie just off the board. */
public record Place(int column, int row) {}
