/** The command line. It runs on a flat class path, without OSGi, and has one class for each command. */
@NonNullByDefault
package minesweeper.cli;

import org.eclipse.jdt.annotation.NonNullByDefault;
