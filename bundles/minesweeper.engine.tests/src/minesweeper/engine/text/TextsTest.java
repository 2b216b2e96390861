package minesweeper.engine.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextsTest {
    private static final String MINES = "{0, plural, =0 {No mine} one {# mine} other {# mines}}";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0|No mine", "1|1 mine", "2|2 mines", "21|21 mines", "1500|1,500 mines"})
    void englishHasTwoFormsAndAnExactOneComesFirst(int count, String text) {
        assertEquals(text, Texts.format(MINES, Locale.ENGLISH, count));
    }

    @ParameterizedTest
    @CsvSource({"1,1 мина", "2,2 мины", "5,5 мин", "11,11 мин", "21,21 мина"})
    void russianHasThreeForms(int count, String text) {
        String mines = "{0, plural, one {# мина} few {# мины} many {# мин} other {# мины}}";
        assertEquals(text, Texts.format(mines, new Locale("ru"), count));
    }

    @Test
    void aFormCanHoldSlotsAndAnotherCount() {
        String text =
                "{0, plural, one {{2} has # mine} other {{2} has # mines in {1, plural, one {# cell} other {# cells}}}}";
        assertEquals("A has 2 mines in 1 cell", Texts.format(text, Locale.ENGLISH, 2, 1, "A"));
    }

    @Test
    void anApostropheIsPlainTextWithOrWithoutAPlural() {
        assertEquals("l'Expert '' 1000", Texts.format("l'{0} '' {1}", Locale.FRENCH, "Expert", 1000));
        assertEquals(
                "l'Expert '' 1000 d'un",
                Texts.format("l'{0} '' {1} {2, plural, one {d'un} other {de #}}", Locale.FRENCH, "Expert", 1000, 1));
    }

    @Test
    void anArgumentIsNeverReadAsAText() {
        assertEquals("{1} # '", Texts.format("{0}", Locale.ENGLISH, "{1} # '", "other"));
        assertEquals("{1} #", Texts.format("{1, plural, other {{0}}}", Locale.ENGLISH, "{1} #", 2));
    }

    @Test
    void aLanguageThatLacksATextGetsTheEnglishOne() {
        Texts texts = Texts.of(Texts.class);
        assertEquals(texts.get(Locale.ENGLISH, "missing"), texts.get(new Locale("tlh"), "missing"));
    }
}
