/** The journey from the first click to Expert: its stages, how they are played and rated, and how far a player is. */
@NonNullByDefault
package minesweeper.teaching.journey;

import org.eclipse.jdt.annotation.NonNullByDefault;
