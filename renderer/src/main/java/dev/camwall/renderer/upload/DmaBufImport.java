package dev.camwall.renderer.upload;

import static org.lwjgl.egl.EGL10.EGL_EXTENSIONS;
import static org.lwjgl.egl.EGL10.EGL_HEIGHT;
import static org.lwjgl.egl.EGL10.EGL_NONE;
import static org.lwjgl.egl.EGL10.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL10.EGL_NO_DISPLAY;
import static org.lwjgl.egl.EGL10.EGL_WIDTH;
import static org.lwjgl.egl.EXTImageDMABufImport.EGL_DMA_BUF_PLANE0_FD_EXT;
import static org.lwjgl.egl.EXTImageDMABufImport.EGL_DMA_BUF_PLANE0_OFFSET_EXT;
import static org.lwjgl.egl.EXTImageDMABufImport.EGL_DMA_BUF_PLANE0_PITCH_EXT;
import static org.lwjgl.egl.EXTImageDMABufImport.EGL_LINUX_DMA_BUF_EXT;
import static org.lwjgl.egl.EXTImageDMABufImport.EGL_LINUX_DRM_FOURCC_EXT;
import static org.lwjgl.egl.EXTImageDMABufImportModifiers.EGL_DMA_BUF_PLANE0_MODIFIER_HI_EXT;
import static org.lwjgl.egl.EXTImageDMABufImportModifiers.EGL_DMA_BUF_PLANE0_MODIFIER_LO_EXT;
import static org.lwjgl.opengl.GL31C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL31C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL31C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL31C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL31C.glBindFramebuffer;
import static org.lwjgl.opengl.GL31C.glBindTexture;
import static org.lwjgl.opengl.GL31C.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL31C.glCopyTexSubImage2D;
import static org.lwjgl.opengl.GL31C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL31C.glDeleteTextures;
import static org.lwjgl.opengl.GL31C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL31C.glGenFramebuffers;
import static org.lwjgl.opengl.GL31C.glGenTextures;

import dev.camwall.media.picture.DmaBuf;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import dev.camwall.renderer.gl.ContextWatch;
import dev.camwall.renderer.pool.Texture;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Objects;
import org.lwjgl.egl.EGL10;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/**
 * Copies a decoder's dma-bufs into textures without leaving the GPU. With a copy, the surface goes back to the decoder
 * after one wall frame, and a picture outlasts its decoder. Render thread only.
 */
final class DmaBufImport {
    private static final int PLANES = 2;
    private static final int MOST_ATTRIBUTES = 17;

    /** The names in drm_fourcc.h of the planes of NV12 and of P010. Red is the lower byte or word, and so U. */
    private static final int[] USUAL_FORMATS = {fourcc("R8  "), fourcc("GR88")};

    private static final int[] DEEP_FORMATS = {fourcc("R16 "), fourcc("GR32")};

    private final long display;
    private final boolean takesModifiers;
    private final long createImage;
    private final long destroyImage;
    private final long bindImage;

    DmaBufImport() throws DmaBufException {
        try {
            display = EGL10.eglGetCurrentDisplay();
        } catch (LinkageError missing) {
            throw new DmaBufException("EGL (libegl1) cannot be loaded");
        }
        if (display == EGL_NO_DISPLAY) {
            throw new DmaBufException("the window's context is not one of EGL");
        }
        List<String> extensions = List.of(
                String.valueOf(EGL10.eglQueryString(display, EGL_EXTENSIONS)).split(" ", -1));
        if (!extensions.contains("EGL_EXT_image_dma_buf_import")) {
            throw new DmaBufException("the OpenGL driver lacks EGL_EXT_image_dma_buf_import");
        }
        takesModifiers = extensions.contains("EGL_EXT_image_dma_buf_import_modifiers");
        createImage = function("eglCreateImageKHR");
        destroyImage = function("eglDestroyImageKHR");
        bindImage = function("glEGLImageTargetTexture2DOES");
    }

    private static long function(String name) throws DmaBufException {
        long address = EGL10.eglGetProcAddress(name);
        if (address == 0) {
            throw new DmaBufException("the OpenGL driver lacks " + name);
        }
        return address;
    }

    private static int fourcc(String name) {
        return name.charAt(0) | name.charAt(1) << 8 | name.charAt(2) << 16 | name.charAt(3) << 24;
    }

    /** Borrows the frame, whose memory the GPU reads until it has finished. A failure leaves the picture as it was. */
    void copy(Frame frame, TilePicture into) throws DmaBufException {
        int[] textures = new int[PLANES];
        int[] framebuffers = new int[PLANES];
        glGenTextures(textures);
        glGenFramebuffers(framebuffers);
        try {
            for (int plane = 0; plane < PLANES; plane++) {
                attach(createImage(frame.pixels(), plane), textures[plane], framebuffers[plane]);
            }
            into.prepareFor(frame);
            for (int plane = 0; plane < PLANES; plane++) {
                Texture own = into.texture(plane);
                glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffers[plane]);
                own.bind(0);
                glCopyTexSubImage2D(
                        GL_TEXTURE_2D,
                        0,
                        0,
                        0,
                        0,
                        0,
                        own.size().width(),
                        own.size().height());
            }
        } finally {
            // GL keeps both for as long as the copy needs them.
            glDeleteFramebuffers(framebuffers);
            glDeleteTextures(textures);
        }
    }

    private long createImage(Pixels pixels, int index) throws DmaBufException {
        Pixels.Plane plane = pixels.planes().get(index);
        DmaBuf buffer = Objects.requireNonNull(plane.dmaBuf());
        PixelFormat format = pixels.format();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer attributes = stack.mallocInt(MOST_ATTRIBUTES);
            attributes
                    .put(EGL_LINUX_DRM_FOURCC_EXT)
                    .put((format == PixelFormat.P010 ? DEEP_FORMATS : USUAL_FORMATS)[index]);
            attributes.put(EGL_WIDTH).put(format.planeWidth(index, pixels.width()));
            attributes.put(EGL_HEIGHT).put(format.planeHeight(index, pixels.height()));
            attributes.put(EGL_DMA_BUF_PLANE0_FD_EXT).put(buffer.descriptor());
            attributes.put(EGL_DMA_BUF_PLANE0_OFFSET_EXT).put((int) plane.address());
            attributes.put(EGL_DMA_BUF_PLANE0_PITCH_EXT).put(plane.strideBytes());
            if (takesModifiers && buffer.modifier() != DmaBuf.NO_MODIFIER) {
                attributes.put(EGL_DMA_BUF_PLANE0_MODIFIER_LO_EXT).put((int) buffer.modifier());
                attributes.put(EGL_DMA_BUF_PLANE0_MODIFIER_HI_EXT).put((int) (buffer.modifier() >>> Integer.SIZE));
            }
            long list = MemoryUtil.memAddress(attributes.put(EGL_NONE).flip());
            // The extension wants no context and no client buffer, and LWJGL's own call refuses null pointers.
            long image = JNI.callPPPPP(display, EGL_NO_CONTEXT, EGL_LINUX_DMA_BUF_EXT, 0L, list, createImage);
            if (image == 0) {
                throw new DmaBufException(
                        "EGL refused a surface with error 0x" + Integer.toHexString(EGL10.eglGetError()));
            }
            return image;
        }
    }

    /** Takes ownership of the image. A new texture that it fails to enter stays empty, which the framebuffer tells. */
    private void attach(long image, int texture, int framebuffer) throws DmaBufException {
        glBindTexture(GL_TEXTURE_2D, texture);
        JNI.callPV(GL_TEXTURE_2D, image, bindImage);
        JNI.callPPI(display, image, destroyImage);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
        if (glCheckFramebufferStatus(GL_READ_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            ContextWatch.forgetErrors();
            throw new DmaBufException("OpenGL cannot read an imported surface");
        }
    }
}
