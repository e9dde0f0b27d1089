package muscleman.sim;

import muscleman.core.level.PackDescriptor;

/**
 * A small pack for stories about things that travel. The player starts in the yard at 1,1, and stairs at 1,3 of each
 * room lead to the other's spawn at 2,2, which faces right. Each test draws the first row of both rooms.
 */
final class TwoRooms {
    private static final String LEGEND = """
            'r': {'type': 'key', 'properties': {'color': 'red'}},
            'y': {'type': 'key', 'properties': {'color': 'yellow'}},
            'D': {'type': 'door', 'properties': {'color': 'red'}},
            'A': {'type': 'box', 'properties': {'contents': [{'type': 'apple'}]}},
            'B': {'type': 'box', 'properties': {'contents': [{'type': 'heavy_box'}]}},
            'Z': {'type': 'dozer', 'properties': {'facing': 'left'}},
            'S': {'type': 'spawn', 'properties': {'id': 'in', 'facing': 'right'}}""";

    private TwoRooms() {}

    /** Each row is what lies in a room from 2,1 to the right. */
    static PackDescriptor of(String yard, String cellar) {
        return pack(room("yard", "cellar", yard, ""), room("cellar", "yard", cellar, ""));
    }

    static PackDescriptor pack(String... rooms) {
        return Saving.pack("{'name': 'Two rooms', 'start': 'yard', 'levels': [" + String.join(",", rooms) + "]}");
    }

    /** The second row lies from 3,2 to the right. */
    static String room(String id, String other, String first, String second) {
        return """
                {'id': '%s', 'map': ['##########', '#@%-7s#', '#.S%-6s#', '#/.......#', '##########'],
                 'legend': {%s, '/': {'type': 'stairs', 'properties': {'level': '%s', 'spawn': 'in'}}}}
                """.formatted(id, first, second, LEGEND, other);
    }
}
