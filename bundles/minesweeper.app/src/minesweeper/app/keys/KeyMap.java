package minesweeper.app.keys;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.bindings.Binding;
import org.eclipse.jface.bindings.keys.KeyBinding;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.jface.bindings.keys.KeyStroke;
import org.eclipse.swt.SWT;
import org.eclipse.ui.contexts.IContextService;

/** The game's keys while they are being edited. The binding service keeps the player's changes to the defaults. */
public final class KeyMap {
    private static final String SCHEME = "minesweeper.keys";
    private static final String WINDOW = IContextService.CONTEXT_ID_WINDOW;
    private static final String BOARD = "minesweeper.context.board";

    private record Key(KeySequence sequence, String context, ParameterizedCommand command) {
        boolean isCancelledBy(KeyBinding marker) {
            return marker.getParameterizedCommand() == null
                    && sequence.equals(marker.getKeySequence())
                    && context.equals(marker.getContextId());
        }

        Binding asUserBinding(@Nullable ParameterizedCommand target) {
            return new KeyBinding(sequence, target, SCHEME, context, null, null, null, Binding.USER);
        }
    }

    private final List<Key> defaults;
    private final List<Key> keys = new ArrayList<>();

    public KeyMap(Binding[] bindings) {
        List<KeyBinding> ours = Arrays.stream(bindings)
                .filter(binding -> binding instanceof KeyBinding && SCHEME.equals(binding.getSchemeId()))
                .filter(binding ->
                        binding.getPlatform() == null || binding.getPlatform().equals(SWT.getPlatform()))
                .map(KeyBinding.class::cast)
                .toList();
        defaults = keysOfType(ours, Binding.SYSTEM).toList();
        defaults.stream()
                .filter(key -> ours.stream().noneMatch(key::isCancelledBy))
                .forEach(keys::add);
        keysOfType(ours, Binding.USER).forEach(keys::add);
    }

    private static Stream<Key> keysOfType(List<KeyBinding> bindings, int type) {
        return bindings.stream()
                .filter(binding -> binding.getType() == type && binding.getParameterizedCommand() != null)
                .map(binding ->
                        new Key(binding.getKeySequence(), binding.getContextId(), binding.getParameterizedCommand()))
                .distinct();
    }

    /** The commands that have a key by default or now. */
    public List<ParameterizedCommand> commands() {
        return Stream.concat(defaults.stream(), keys.stream())
                .map(Key::command)
                .distinct()
                .toList();
    }

    public List<KeySequence> keysOf(ParameterizedCommand command) {
        return keys.stream()
                .filter(key -> key.command().equals(command))
                .map(Key::sequence)
                .distinct()
                .toList();
    }

    /** The other commands that would lose this key if the command took it. */
    public List<ParameterizedCommand> conflicts(ParameterizedCommand command, KeySequence sequence) {
        return keys.stream()
                .filter(key -> key.sequence().equals(sequence))
                .map(Key::command)
                .filter(other -> !other.equals(command))
                .distinct()
                .toList();
    }

    public void assign(ParameterizedCommand command, KeySequence sequence) {
        remove(command);
        keys.removeIf(key -> key.sequence().equals(sequence));
        keysFor(command, sequence).forEach(keys::add);
    }

    public void remove(ParameterizedCommand command) {
        keys.removeIf(key -> key.command().equals(command));
    }

    public void restoreDefaults() {
        keys.clear();
        keys.addAll(defaults);
    }

    /** A binding for each new key, and one with no command for each default that is gone. */
    public List<Binding> changes() {
        return Stream.concat(
                        defaults.stream().filter(key -> !keys.contains(key)).map(key -> key.asUserBinding(null)),
                        keys.stream()
                                .filter(key -> !defaults.contains(key))
                                .map(key -> key.asUserBinding(key.command())))
                .toList();
    }

    /** A new key works wherever the command's default does, which may be both a board and the position editor. */
    private Stream<Key> keysFor(ParameterizedCommand command, KeySequence sequence) {
        List<String> usual = defaults.stream()
                .filter(key -> key.command().equals(command))
                .map(Key::context)
                .toList();
        return (usual.isEmpty() ? Stream.of(WINDOW) : usual.stream())
                .map(context -> context.equals(WINDOW) && isForTyping(sequence) ? BOARD : context)
                .distinct()
                .map(context -> new Key(sequence, context, command));
    }

    /** Text fields and tables need such keys, so they work only on the board. */
    private static boolean isForTyping(KeySequence sequence) {
        KeyStroke stroke = sequence.getKeyStrokes()[0];
        boolean functionKey = stroke.getNaturalKey() >= SWT.F1 && stroke.getNaturalKey() <= SWT.F20;
        return (stroke.getModifierKeys() & ~SWT.SHIFT) == 0 && !functionKey;
    }
}
