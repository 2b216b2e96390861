/** A game as one picture to post. */
@NonNullByDefault
package minesweeper.share.card;

import org.eclipse.jdt.annotation.NonNullByDefault;
