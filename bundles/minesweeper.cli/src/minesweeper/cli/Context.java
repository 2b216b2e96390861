package minesweeper.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * What a command is handed from outside.
 *
 * @param home the data folder
 */
record Context(Terminal terminal, Path home, ToIntFunction<List<String>> window) {}
