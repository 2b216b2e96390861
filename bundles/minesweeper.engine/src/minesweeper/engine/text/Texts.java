package minesweeper.engine.text;

import java.text.MessageFormat;
import java.util.Arrays;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.ResourceBundle.Control;

/** The {@code messages.properties} beside a class, in the default locale. Patterns are {@link MessageFormat}'s. */
public final class Texts {
    private final Class<?> owner;

    public Texts(Class<?> owner) {
        this.owner = owner;
    }

    public String get(String key, Object... arguments) {
        return get(Locale.getDefault(), key, arguments);
    }

    public String get(Locale locale, String key, Object... arguments) {
        ResourceBundle bundle = ResourceBundle.getBundle(
                owner.getPackageName() + ".messages",
                locale,
                owner.getClassLoader(),
                Control.getNoFallbackControl(Control.FORMAT_PROPERTIES));
        // As strings, so that a width of 1000 is not written 1,000.
        Object[] plain = Arrays.stream(arguments).map(String::valueOf).toArray();
        return MessageFormat.format(bundle.getString(key), plain);
    }
}
