/** The commands that read and solve positions. */
@NonNullByDefault
package minesweeper.cli.positions;

import org.eclipse.jdt.annotation.NonNullByDefault;
