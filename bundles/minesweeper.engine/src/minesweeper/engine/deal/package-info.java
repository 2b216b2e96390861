/** What a level asks of its boards, and the search for such boards. */
@NonNullByDefault
package minesweeper.engine.deal;

import org.eclipse.jdt.annotation.NonNullByDefault;
