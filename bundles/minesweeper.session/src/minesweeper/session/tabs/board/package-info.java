/** The tabs of games and replays, with their saved forms. */
@NonNullByDefault
package minesweeper.session.tabs.board;

import org.eclipse.jdt.annotation.NonNullByDefault;
