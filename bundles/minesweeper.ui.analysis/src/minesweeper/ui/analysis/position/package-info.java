/** The editor in which a position is set up and analysed. */
@NonNullByDefault
package minesweeper.ui.analysis.position;

import org.eclipse.jdt.annotation.NonNullByDefault;
