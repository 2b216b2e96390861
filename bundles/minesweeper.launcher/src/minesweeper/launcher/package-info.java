/** Starts the command line or the window. Every shipped bundle is on the class path, so that classes come from one archive. */
@NonNullByDefault
package minesweeper.launcher;

import org.eclipse.jdt.annotation.NonNullByDefault;
