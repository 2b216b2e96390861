package minesweeper.cli;

import java.util.List;
import java.util.function.ToIntFunction;

/** What a command is handed from outside. */
record Context(Terminal terminal, ToIntFunction<List<String>> window) {}
