/** Where the cells of a board lie, in pixels. */
@NonNullByDefault
package minesweeper.engine.geometry;

import org.eclipse.jdt.annotation.NonNullByDefault;
