/** Telling the player of trouble without getting in the way. */
@NonNullByDefault
package minesweeper.ui.services.notices;

import org.eclipse.jdt.annotation.NonNullByDefault;
