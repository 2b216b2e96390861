/** One window for each data folder. */
@NonNullByDefault
package minesweeper.launcher.instance;

import org.eclipse.jdt.annotation.NonNullByDefault;
