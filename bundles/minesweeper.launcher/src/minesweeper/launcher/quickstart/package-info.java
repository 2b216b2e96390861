/** Caches and early work that shorten the start. */
@NonNullByDefault
package minesweeper.launcher.quickstart;

import org.eclipse.jdt.annotation.NonNullByDefault;
