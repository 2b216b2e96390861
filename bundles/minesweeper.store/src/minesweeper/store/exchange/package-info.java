/** Games in and out as files: replays and CSV. */
@NonNullByDefault
package minesweeper.store.exchange;

import org.eclipse.jdt.annotation.NonNullByDefault;
