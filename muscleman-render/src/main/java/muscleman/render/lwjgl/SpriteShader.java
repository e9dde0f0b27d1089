package muscleman.render.lwjgl;

import org.lwjgl.opengl.GL33C;

/** The one program: a texture multiplied by a tint. */
final class SpriteShader {
    private static final String VERTEX = """
            #version 330 core
            layout(location = 0) in vec2 place;
            layout(location = 1) in vec2 texel;
            layout(location = 2) in vec4 color;
            out vec2 uv;
            flat out vec4 tint;
            void main() {
                gl_Position = vec4(place, 0.0, 1.0);
                uv = texel;
                tint = color;
            }
            """;

    private static final String FRAGMENT = """
            #version 330 core
            uniform sampler2D picture;
            in vec2 uv;
            flat in vec4 tint;
            out vec4 pixel;
            void main() {
                pixel = texture(picture, uv) * tint;
            }
            """;

    private SpriteShader() {}

    /** Binds the program, and a buffer laid out for {@link SpriteBatch}, for the life of the context. */
    static void install() {
        int program = GL33C.glCreateProgram();
        attach(program, GL33C.GL_VERTEX_SHADER, VERTEX);
        attach(program, GL33C.GL_FRAGMENT_SHADER, FRAGMENT);
        GL33C.glLinkProgram(program);
        if (GL33C.glGetProgrami(program, GL33C.GL_LINK_STATUS) == GL33C.GL_FALSE) {
            throw refused(GL33C.glGetProgramInfoLog(program));
        }
        GL33C.glUseProgram(program);
        GL33C.glBindVertexArray(GL33C.glGenVertexArrays());
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, GL33C.glGenBuffers());
        attribute(0, 2, GL33C.GL_FLOAT, 0);
        attribute(1, 2, GL33C.GL_FLOAT, 8);
        attribute(2, 4, GL33C.GL_UNSIGNED_BYTE, 16);
    }

    private static void attach(int program, int kind, String source) {
        int shader = GL33C.glCreateShader(kind);
        GL33C.glShaderSource(shader, source);
        GL33C.glCompileShader(shader);
        if (GL33C.glGetShaderi(shader, GL33C.GL_COMPILE_STATUS) == GL33C.GL_FALSE) {
            throw refused(GL33C.glGetShaderInfoLog(shader));
        }
        GL33C.glAttachShader(program, shader);
    }

    private static void attribute(int index, int size, int type, int offset) {
        GL33C.glEnableVertexAttribArray(index);
        GL33C.glVertexAttribPointer(index, size, type, type != GL33C.GL_FLOAT, SpriteBatch.VERTEX_BYTES, offset);
    }

    private static WindowException refused(String log) {
        return new WindowException("The graphics driver refused the game's shader: " + log.strip());
    }
}
