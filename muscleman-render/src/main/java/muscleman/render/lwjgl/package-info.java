/** The window, the GPU and the sound card: the only package that uses LWJGL. */
@NullMarked
package muscleman.render.lwjgl;

import org.jspecify.annotations.NullMarked;
