/** Translated messages for the bundles that also run without Eclipse. */
@NonNullByDefault
package minesweeper.engine.text;

import org.eclipse.jdt.annotation.NonNullByDefault;
