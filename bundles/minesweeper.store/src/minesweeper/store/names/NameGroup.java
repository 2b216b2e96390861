package minesweeper.store.names;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import minesweeper.store.games.ImportedPlayer;

/**
 * Names that look like one person's. It is only a proposal: the player can answer for each spelling.
 *
 * @param spellings at least one, those with most games first
 */
public record NameGroup(List<ImportedPlayer> spellings) {
    /** Groups names, and returns the groups with most games first. */
    public static List<NameGroup> of(List<ImportedPlayer> players) {
        Comparator<ImportedPlayer> mostGames =
                Comparator.comparingInt(ImportedPlayer::games).reversed().thenComparing(ImportedPlayer::name);
        return NameGrouper.group(players).stream()
                .map(group -> new NameGroup(group.stream().sorted(mostGames).toList()))
                .sorted(Comparator.comparingInt(NameGroup::games).reversed().thenComparing(NameGroup::name))
                .toList();
    }

    /** Returns its most used spelling. */
    public String name() {
        return spellings.get(0).name();
    }

    public int games() {
        return spellings.stream().mapToInt(ImportedPlayer::games).sum();
    }

    /** Tells whether the player has claimed a spelling of it, or plays under one here. */
    public boolean isLikelyOwn(String nameHere) {
        String key = Spelling.of(nameHere).key();
        return spellings.stream()
                .anyMatch(player -> player.isMine()
                        || !key.isEmpty() && Spelling.of(player.name()).key().equals(key));
    }

    /** Returns the spellings that contain a text, whatever its case and spaces, if there are any. */
    public Optional<NameGroup> containing(String text) {
        List<ImportedPlayer> found = spellings.stream()
                .filter(player -> squeezed(player.name()).contains(squeezed(text)))
                .toList();
        return found.isEmpty() ? Optional.empty() : Optional.of(new NameGroup(found));
    }

    private static String squeezed(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[\\s\\p{Z}]", "");
    }
}
