package muscleman.render.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import muscleman.core.Input;
import org.junit.jupiter.api.Test;

class BindingsTest {
    private final Bindings bindings = Bindings.standard();

    @Test
    void everyActionHasAKeyAndEveryInputAnAction() {
        Set<Input> reached = EnumSet.noneOf(Input.class);
        for (Action action : Action.values()) {
            assertFalse(bindings.controlsOf(action, Control.Device.KEYBOARD).isEmpty(), action.label());
            Optional.ofNullable(action.input()).ifPresent(reached::add);
        }
        assertEquals(EnumSet.allOf(Input.class), reached);
    }

    @Test
    void shiftMattersOnlyWhereSomethingIsBoundWithIt() {
        assertEquals(Action.RESTART, bindings.actionOf(Control.key('R')));
        assertEquals(Action.RESET_ROOM, bindings.actionOf(Control.key('R').withShift(true)));
        assertEquals(Action.UP, bindings.actionOf(Control.key('W').withShift(true)));
    }

    @Test
    void rebindingTakesTheKeyFromItsAction() {
        bindings.bind(Control.key('Z'), Action.GRAB);
        assertEquals(List.of(), bindings.controlsOf(Action.UNDO, Control.Device.KEYBOARD));
        bindings.unbind(Control.key(Keys.SPACE));
        assertEquals(List.of(Control.key('Z')), bindings.controlsOf(Action.GRAB, Control.Device.KEYBOARD));
    }

    @Test
    void aButtonIsNotTheKeyWithTheSameCode() {
        assertNull(bindings.actionOf(new Control(Control.Device.GAMEPAD, 'W', false)));
    }
}
