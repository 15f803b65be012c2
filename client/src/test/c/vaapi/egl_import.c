// Stands in front of the real EGL, and pretends EGL_EXT_image_dma_buf_import by copying from a mapped file.
#include "driver/driver.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>
#include <dlfcn.h>
#include <drm_fourcc.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REAL(type, name) ((type)real_function(#name))

typedef struct {
    EGLint width, height, pitch;
    GLenum internal_format, format, type;
    uint8_t rows[];
} Image;

static __eglMustCastToProperFunctionPointerType real_function(const char *name) {
    return ((PFNEGLGETPROCADDRESSPROC)dlsym(dlopen("libEGL.so.1", RTLD_NOW), "eglGetProcAddress"))(name);
}

static const char *query_string(EGLDisplay display, EGLint name) {
    if (display == EGL_NO_DISPLAY || name != EGL_EXTENSIONS) {
        return REAL(PFNEGLQUERYSTRINGPROC, eglQueryString)(display, name);
    }
    return fault("no_import") ? "" : "EGL_EXT_image_dma_buf_import EGL_EXT_image_dma_buf_import_modifiers";
}

// -1 if the list lacks it.
static EGLint attribute(const EGLint *list, EGLint name) {
    while (*list != EGL_NONE && *list != name) {
        list += 2;
    }
    return *list == name ? list[1] : -1;
}

static EGLImageKHR create_image(EGLDisplay display, EGLContext context, EGLenum target, EGLClientBuffer buffer,
                                const EGLint *list) {
    uint32_t fourcc = attribute(list, EGL_LINUX_DRM_FOURCC_EXT);
    bool deep = fourcc == DRM_FORMAT_R16 || fourcc == DRM_FORMAT_GR1616;
    bool pairs = fourcc == DRM_FORMAT_GR88 || fourcc == DRM_FORMAT_GR1616;
    bool linear = attribute(list, EGL_DMA_BUF_PLANE0_MODIFIER_LO_EXT) == 0 &&
                  attribute(list, EGL_DMA_BUF_PLANE0_MODIFIER_HI_EXT) == 0;
    if (fault("fail_import") || target != EGL_LINUX_DMA_BUF_EXT || context != EGL_NO_CONTEXT || buffer != NULL ||
        !linear || !(deep || pairs || fourcc == DRM_FORMAT_R8)) {
        return EGL_NO_IMAGE_KHR;
    }
    EGLint height = attribute(list, EGL_HEIGHT), pitch = attribute(list, EGL_DMA_BUF_PLANE0_PITCH_EXT);
    Image *image = malloc(sizeof(Image) + height * pitch);
    *image = (Image){.width = attribute(list, EGL_WIDTH),
                     .height = height,
                     .pitch = pitch >> (deep + pairs),
                     .internal_format = deep ? (pairs ? GL_RG16 : GL_R16) : (pairs ? GL_RG8 : GL_R8),
                     .format = pairs ? GL_RG : GL_RED,
                     .type = deep ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE};
    if (pread(attribute(list, EGL_DMA_BUF_PLANE0_FD_EXT), image->rows, height * pitch,
              attribute(list, EGL_DMA_BUF_PLANE0_OFFSET_EXT)) != height * pitch) {
        free(image);
        return EGL_NO_IMAGE_KHR;
    }
    return image;
}

static EGLBoolean destroy_image(EGLDisplay display, EGLImageKHR image) {
    free(image);
    return EGL_TRUE;
}

static void bind_image(GLenum target, const Image *image) {
    if (fault("fail_binding")) {
        return;
    }
    REAL(PFNGLPIXELSTOREIPROC, glPixelStorei)(GL_UNPACK_ROW_LENGTH, image->pitch);
    PFNGLTEXIMAGE2DPROC fill = REAL(PFNGLTEXIMAGE2DPROC, glTexImage2D);
    fill(target, 0, image->internal_format, image->width, image->height, 0, image->format, image->type, image->rows);
}

__eglMustCastToProperFunctionPointerType eglGetProcAddress(const char *name) {
    const struct {
        const char *name;
        void *function;
    } own[] = {{"eglGetProcAddress", eglGetProcAddress},
               {"eglQueryString", query_string},
               {"eglCreateImageKHR", create_image},
               {"eglDestroyImageKHR", destroy_image},
               {"glEGLImageTargetTexture2DOES", bind_image}};
    for (size_t i = 0; i < sizeof own / sizeof *own; i++) {
        if (strcmp(name, own[i].name) == 0) {
            return own[i].function;
        }
    }
    return real_function(name);
}
