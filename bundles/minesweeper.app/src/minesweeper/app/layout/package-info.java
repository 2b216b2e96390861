/** Keeps the arrangement of the window between runs. */
@NonNullByDefault
package minesweeper.app.layout;

import org.eclipse.jdt.annotation.NonNullByDefault;
