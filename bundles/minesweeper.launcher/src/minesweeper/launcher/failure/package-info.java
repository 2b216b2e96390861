/** Tells a player who has no console why the window did not open. */
@NonNullByDefault
package minesweeper.launcher.failure;

import org.eclipse.jdt.annotation.NonNullByDefault;
