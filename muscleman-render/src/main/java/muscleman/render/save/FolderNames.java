package muscleman.render.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns any text into the name of one folder, in plain ASCII, that every platform accepts. */
final class FolderNames {
    private static final Pattern DEVICE = Pattern.compile("(?i)con|prn|aux|nul|com\\d|lpt\\d");
    private static final int LONGEST_HINT = 24;

    private FolderNames() {}

    /** Escapes a slot's name, so that {@link #nameOf} can read it back. */
    static String ofSlot(String name) {
        byte[] bytes = name.getBytes(UTF_8);
        StringBuilder folder = new StringBuilder();
        for (int i = 0; i < bytes.length; i++) {
            char c = (char) bytes[i];
            boolean inner = i > 0 && i < bytes.length - 1;
            boolean plain = (c < 0x80 && Character.isLetterOrDigit(c)) || c == '-' || c == '_' || (c == ' ' && inner);
            if (plain && !(i == 0 && DEVICE.matcher(name).matches())) {
                folder.append(c);
            } else {
                folder.append('%').append(HexFormat.of().toHexDigits(bytes[i]));
            }
        }
        return folder.toString();
    }

    /** Returns the slot that a folder holds, or null if no name would lead to that folder. */
    static @Nullable String nameOf(String folder) {
        try {
            String name = URLDecoder.decode(folder, UTF_8);
            return ofSlot(name).equals(folder) ? name : null;
        } catch (IllegalArgumentException e) {
            return null;
        }
    }

    /** Returns a name that starts with a hint for people, and that differs, in any letter case, whenever keys do. */
    static String unique(String hint, String key) {
        String plain =
                hint.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(key.getBytes(UTF_8));
            String start = plain.isEmpty() ? "" : plain.substring(0, Math.min(plain.length(), LONGEST_HINT)) + "-";
            return start + HexFormat.of().formatHex(digest, 0, 6);
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java has SHA-256", e);
        }
    }
}
