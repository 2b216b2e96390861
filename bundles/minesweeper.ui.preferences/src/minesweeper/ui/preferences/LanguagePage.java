package minesweeper.ui.preferences;

import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import minesweeper.engine.text.Texts;
import minesweeper.ui.services.settings.Settings;

/** The language of the program, and the encoding of names in old replays. */
public final class LanguagePage extends SettingsPage {
    private static final Texts TEXTS = Texts.of(LanguagePage.class);

    @Override
    protected void createFieldEditors() {
        // Each language goes by its own name, so that it can be found from any other.
        addChoice(
                Settings.LANGUAGE,
                TEXTS.get("language"),
                List.of(
                        new Option(TEXTS.get("followSystem"), ""),
                        new Option("English", "en"),
                        new Option("简体中文", "zh")));
        addNote(TEXTS.get("languageHelp"));
        addGap();
        List<Option> charsets = Stream.of(
                        "GB18030",
                        "UTF-8",
                        "Big5",
                        "Shift_JIS",
                        "EUC-KR",
                        "windows-1250",
                        "windows-1251",
                        "windows-1252")
                .filter(Charset::isSupported)
                .map(name -> new Option(name, name))
                .toList();
        addChoice(Settings.REPLAY_CHARSET, TEXTS.get("charset"), charsets);
        addNote(TEXTS.get("charsetHelp"));
    }
}
