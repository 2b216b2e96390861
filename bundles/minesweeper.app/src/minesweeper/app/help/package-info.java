/** How to Play and About. */
@NonNullByDefault
package minesweeper.app.help;

import org.eclipse.jdt.annotation.NonNullByDefault;
