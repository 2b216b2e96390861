/** The preferences that are a player's own work, in their stored form, and what a restore does with them. */
@NonNullByDefault
package minesweeper.preferences;

import org.eclipse.jdt.annotation.NonNullByDefault;
