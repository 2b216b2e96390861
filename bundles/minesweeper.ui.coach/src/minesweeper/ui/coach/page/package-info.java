/** What the coach's pages are made of. */
@NonNullByDefault
package minesweeper.ui.coach.page;

import org.eclipse.jdt.annotation.NonNullByDefault;
