/** The install folder, and the workspace in the data folder. */
@NonNullByDefault
package minesweeper.launcher.folders;

import org.eclipse.jdt.annotation.NonNullByDefault;
