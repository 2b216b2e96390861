package minesweeper.engine.play;

import minesweeper.engine.BoardSize;

/** What games must share to be ranked together. A level's name is no part of it, so renaming keeps the records. */
public record Level(BoardSize size, Dealing dealing) {}
