/** The lessons' tab. */
@NonNullByDefault
package minesweeper.ui.learning.lessons;

import org.eclipse.jdt.annotation.NonNullByDefault;
