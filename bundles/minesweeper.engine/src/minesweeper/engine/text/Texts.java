package minesweeper.engine.text;

import java.util.Locale;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.ResourceBundle.Control;

/**
 * The translated texts of one bundle, from the {@code messages.properties} in the package that is named like it. A text
 * has slots such as {@code {0}}, and may choose its words by a count: see {@link Plurals}. An apostrophe is plain text.
 */
public final class Texts {
    private static final String UI = "minesweeper.ui.";
    private static final String ANY = "minesweeper.";

    private final String file;
    private final Class<?> user;

    private Texts(String file, Class<?> user) {
        this.file = file;
        this.user = user;
    }

    /** Returns the texts of the bundle that a class is in. */
    public static Texts of(Class<?> user) {
        String name = user.getName();
        int bundleEnd = name.indexOf('.', (name.startsWith(UI) ? UI : ANY).length());
        return new Texts(name.substring(0, bundleEnd) + ".messages", user);
    }

    public String get(String key, Object... arguments) {
        return get(Locale.getDefault(), key, arguments);
    }

    public String get(Locale locale, String key, Object... arguments) {
        PropertyResourceBundle texts = in(locale);
        // A text that is not translated is English, and must be given English plurals.
        boolean translated = !texts.getLocale().equals(Locale.ROOT) && texts.handleGetObject(key) != null;
        return format(texts.getString(key), translated ? texts.getLocale() : Locale.ENGLISH, arguments);
    }

    boolean areTranslatedTo(Locale locale) {
        return !in(locale).getLocale().equals(Locale.ROOT);
    }

    private PropertyResourceBundle in(Locale locale) {
        return (PropertyResourceBundle) ResourceBundle.getBundle(
                file, locale, user.getClassLoader(), Control.getNoFallbackControl(Control.FORMAT_PROPERTIES));
    }

    /** Fills in a text that is written in the given language. */
    static String format(String text, Locale language, Object... arguments) {
        // Only a text with a plural loads the library, so that the start does not wait for it.
        return text.contains("plural,") ? Plurals.format(text, language, arguments) : fillSlots(text, arguments);
    }

    /** Arguments are written as they are, so that a width of 1000 does not become 1,000. */
    private static String fillSlots(String text, Object[] arguments) {
        StringBuilder filled = new StringBuilder();
        int from = 0;
        for (int slot = text.indexOf('{'); slot >= 0; slot = text.indexOf('{', from)) {
            int end = text.indexOf('}', slot);
            filled.append(text, from, slot).append(arguments[Integer.parseInt(text, slot + 1, end, 10)]);
            from = end + 1;
        }
        return from == 0 ? text : filled.append(text, from, text.length()).toString();
    }
}
