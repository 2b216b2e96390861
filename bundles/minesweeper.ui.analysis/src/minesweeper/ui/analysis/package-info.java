/** The solver in the workbench: its commands, and what its parts share. */
@NonNullByDefault
package minesweeper.ui.analysis;

import org.eclipse.jdt.annotation.NonNullByDefault;
