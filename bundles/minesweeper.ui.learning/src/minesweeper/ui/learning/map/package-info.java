/** The journey's map, and the artwork that the journey's tab shares with it. */
@NonNullByDefault
package minesweeper.ui.learning.map;

import org.eclipse.jdt.annotation.NonNullByDefault;
