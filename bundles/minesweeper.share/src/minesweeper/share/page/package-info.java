/** A game as one web page, which needs no network and holds no rules: it draws what is worked out here. */
@NonNullByDefault
package minesweeper.share.page;

import org.eclipse.jdt.annotation.NonNullByDefault;
