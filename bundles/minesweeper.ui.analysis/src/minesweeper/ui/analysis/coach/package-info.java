/** The Coach view. */
@NonNullByDefault
package minesweeper.ui.analysis.coach;

import org.eclipse.jdt.annotation.NonNullByDefault;
