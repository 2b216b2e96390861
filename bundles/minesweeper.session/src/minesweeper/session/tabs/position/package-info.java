/** The tab of a position: its edits, its screenshot and its saved form. */
@NonNullByDefault
package minesweeper.session.tabs.position;

import org.eclipse.jdt.annotation.NonNullByDefault;
