/** A game as an animation for a chat. */
@NonNullByDefault
package minesweeper.share.gif;

import org.eclipse.jdt.annotation.NonNullByDefault;
