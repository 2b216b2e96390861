package minesweeper.cli.command;

import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntFunction;
import minesweeper.cli.output.Terminal;

/**
 * What a command is handed from outside.
 *
 * @param home the data folder
 */
public record Context(Terminal terminal, Path home, ToIntFunction<List<String>> window) {}
