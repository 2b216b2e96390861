/** What the launcher hands to the window. It stands apart, so that neither requires the other. */
@NonNullByDefault
package minesweeper.handover;

import org.eclipse.jdt.annotation.NonNullByDefault;
