package minesweeper.app.keys;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.jface.bindings.keys.KeyStroke;
import org.eclipse.jface.bindings.keys.formatting.IKeyFormatter;
import org.eclipse.jface.bindings.keys.formatting.KeyFormatterFactory;

/** A GTK menu shows a key only if SWT knows its name, and JFace spells some keys in another way. */
@NonNullByDefault({})
public record MenuKeyNames(IKeyFormatter stock) implements IKeyFormatter {
    public static void install() {
        KeyFormatterFactory.setDefault(new MenuKeyNames(KeyFormatterFactory.getDefault()));
    }

    @Override
    public String format(int key) {
        return respell(stock.format(key));
    }

    @Override
    public String format(KeySequence sequence) {
        return respell(stock.format(sequence));
    }

    @Override
    public String format(KeyStroke stroke) {
        return respell(stock.format(stroke));
    }

    private static String respell(String keys) {
        return keys.replace("PageUp", "Page Up")
                .replace("PageDown", "Page Down")
                .replace("Esc", "Escape");
    }
}
