/** The rows of the history, and the questions that are asked of them. */
@NonNullByDefault
package minesweeper.store.games;

import org.eclipse.jdt.annotation.NonNullByDefault;
