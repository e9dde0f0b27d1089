package muscleman.render.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import muscleman.render.input.Action;
import muscleman.render.text.Style;

/** The main keys and what they do, along the bottom of the frame. */
final class Prompts {
    /** The dots that the board leaves free for it. */
    static final int HEIGHT = 11;

    private static final int GAP = 6;

    private record Prompt(String label, List<String> keys) {}

    private final List<Prompt> prompts = new ArrayList<>();

    Prompts(Stage stage) {
        add(stage, "Step", Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT);
        add(stage, "Grab", Action.GRAB);
        add(stage, "Swing", Action.SWING_LEFT, Action.SWING_RIGHT);
        add(stage, "Undo", Action.UNDO);
        add(stage, "Restart", Action.RESTART);
        add(stage, "Menu", Action.MENU);
    }

    private void add(Stage stage, String label, Action... actions) {
        List<String> keys = Arrays.stream(actions)
                .map(stage::keyOf)
                .filter(key -> !key.isEmpty())
                .toList();
        if (!keys.isEmpty()) {
            prompts.add(new Prompt(label, keys));
        }
    }

    void draw(Poster poster) {
        int width = -poster.dots(GAP);
        for (int i = 0; i < prompts.size(); i++) {
            width += widthOf(poster, prompts.get(i));
        }
        int x = (poster.width() - width) / 2;
        int height = poster.dots(HEIGHT);
        int top = poster.height() - height;
        int pad = poster.dots(4);
        poster.notched(x - pad, top, width + 2 * pad, height + poster.dots(1), poster.dots(1), Inks.BAR);
        for (int i = 0; i < prompts.size(); i++) {
            Prompt prompt = prompts.get(i);
            int at = x;
            for (int k = 0; k < prompt.keys.size(); k++) {
                at += poster.key(prompt.keys.get(k), at, top + height / 2);
            }
            poster.text(Style.SMALL, prompt.label, at + poster.dots(1.5), top + height / 2, Inks.PAPER);
            x += widthOf(poster, prompt);
        }
    }

    private static int widthOf(Poster poster, Prompt prompt) {
        int width = poster.dots(1.5) + poster.lettering.width(Style.SMALL, prompt.label) + poster.dots(GAP);
        for (int k = 0; k < prompt.keys.size(); k++) {
            width += poster.keyWidth(prompt.keys.get(k));
        }
        return width;
    }
}
