/** The journey's tab, in which its stages are played, and the view of its map. */
@NonNullByDefault
package minesweeper.ui.learning.journey;

import org.eclipse.jdt.annotation.NonNullByDefault;
