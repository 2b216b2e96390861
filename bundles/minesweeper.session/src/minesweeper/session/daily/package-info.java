/** The daily board in words. */
@NonNullByDefault
package minesweeper.session.daily;

import org.eclipse.jdt.annotation.NonNullByDefault;
