// Surfaces, and the images that copy them to and from the host.
#define _GNU_SOURCE
#include "driver.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static const VAImageFormat FORMATS[] = {{.fourcc = VA_FOURCC_NV12, .byte_order = VA_LSB_FIRST, .bits_per_pixel = 12},
                                        {.fourcc = VA_FOURCC_P010, .byte_order = VA_LSB_FIRST, .bits_per_pixel = 24}};

static unsigned even(unsigned length) {
    return (length + 1) & ~1u;
}

static VAStatus query_attributes(VADriverContextP driver, VAConfigID config, VASurfaceAttrib *list, unsigned *count) {
    *count = ((Config *)object_of(config))->entrypoint == VAEntrypointVLD ? 1 : 2;
    for (unsigned i = 0; list != NULL && i < *count; i++) {
        list[i] = (VASurfaceAttrib){.type = VASurfaceAttribPixelFormat,
                                    .flags = VA_SURFACE_ATTRIB_GETTABLE | VA_SURFACE_ATTRIB_SETTABLE,
                                    .value = {.type = VAGenericValueTypeInteger, .value.i = FORMATS[i].fourcc}};
    }
    return VA_STATUS_SUCCESS;
}

static VAStatus create_surfaces(VADriverContextP driver, unsigned format, unsigned width, unsigned height,
                                VASurfaceID *ids, unsigned count, VASurfaceAttrib *attributes,
                                unsigned attribute_count) {
    if (format != VA_RT_FORMAT_YUV420 && (format != VA_RT_FORMAT_YUV420_10 || fault("no_p010"))) {
        return VA_STATUS_ERROR_UNSUPPORTED_RT_FORMAT;
    }
    for (unsigned i = 0; i < count; i++) {
        ids[i] = object_create(sizeof(Surface));
        Surface *surface = object_of(ids[i]);
        surface->width = even(width);
        surface->height = even(height);
        surface->sample_bytes = format == VA_RT_FORMAT_YUV420 ? 1 : 2;
        surface->size = surface->width * surface->height * surface->sample_bytes * 3 / 2;
        surface->file = memfd_create("surface", MFD_CLOEXEC);
        if (ftruncate(surface->file, surface->size) != 0) {
            abort();
        }
        surface->pixels = mmap(NULL, surface->size, PROT_READ | PROT_WRITE, MAP_SHARED, surface->file, 0);
    }
    return VA_STATUS_SUCCESS;
}

static VAStatus destroy_surfaces(VADriverContextP driver, VASurfaceID *ids, int count) {
    for (int i = 0; i < count; i++) {
        Surface *surface = object_of(ids[i]);
        munmap(surface->pixels, surface->size);
        close(surface->file);
        object_destroy(driver, ids[i]);
    }
    return VA_STATUS_SUCCESS;
}

static VAStatus sync_surface(VADriverContextP driver, VASurfaceID id) {
    return fault("fail_sync") ? VA_STATUS_ERROR_DECODING_ERROR : VA_STATUS_SUCCESS;
}

static VAStatus query_formats(VADriverContextP driver, VAImageFormat *list, int *count) {
    memcpy(list, FORMATS, sizeof FORMATS);
    *count = sizeof FORMATS / sizeof *FORMATS;
    return VA_STATUS_SUCCESS;
}

static VAStatus create_image(VADriverContextP driver, VAImageFormat *format, int width, int height, VAImage *image) {
    unsigned pitch = even(width) * format->bits_per_pixel / 12, luma_size = pitch * even(height),
             size = luma_size * 3 / 2;
    *image = (VAImage){.image_id = object_create(sizeof(VAImage)),
                       .format = *format,
                       .buf = object_create(sizeof(Buffer) + size),
                       .width = width,
                       .height = height,
                       .data_size = size,
                       .num_planes = 2,
                       .pitches = {pitch, pitch},
                       .offsets = {0, luma_size}};
    *(VAImage *)object_of(image->image_id) = *image;
    return VA_STATUS_SUCCESS;
}

static VAStatus destroy_image(VADriverContextP driver, VAImageID id) {
    VAImage *image = object_of(id);
    object_destroy(driver, image->buf);
    return object_destroy(driver, id);
}

// FFmpeg copies only whole surfaces.
static bool is_whole(const Surface *surface, const VAImage *image) {
    return surface->width == even(image->width) && surface->height == even(image->height);
}

// A line for each, beside the faults, where a test reads them.
static void note_download(const Surface *surface) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/downloads", getenv("PRETENDED_VA_FAULTS"));
    FILE *file = fopen(path, "ae");
    if (file != NULL) {
        fprintf(file, "%ux%u\n", surface->width, surface->height);
        fclose(file);
    }
}

static VAStatus get_image(VADriverContextP driver, VASurfaceID from, int x, int y, unsigned width, unsigned height,
                          VAImageID to) {
    Surface *surface = object_of(from);
    VAImage *image = object_of(to);
    if (!is_whole(surface, image)) {
        return VA_STATUS_ERROR_INVALID_PARAMETER;
    }
    fault_sleep_ms("download_ms");
    note_download(surface);
    memcpy(((Buffer *)object_of(image->buf))->data, surface->pixels, image->data_size);
    return VA_STATUS_SUCCESS;
}

static VAStatus put_image(VADriverContextP driver, VASurfaceID to, VAImageID from, int from_x, int from_y,
                          unsigned from_width, unsigned from_height, int x, int y, unsigned width, unsigned height) {
    Surface *surface = object_of(to);
    VAImage *image = object_of(from);
    if (!is_whole(surface, image)) {
        return VA_STATUS_ERROR_INVALID_PARAMETER;
    }
    memcpy(surface->pixels, ((Buffer *)object_of(image->buf))->data, image->data_size);
    return VA_STATUS_SUCCESS;
}

void install_surfaces(struct VADriverVTable *table) {
    table->vaQuerySurfaceAttributes = query_attributes;
    table->vaCreateSurfaces2 = create_surfaces;
    table->vaDestroySurfaces = destroy_surfaces;
    table->vaSyncSurface = sync_surface;
    table->vaQueryImageFormats = query_formats;
    table->vaCreateImage = create_image;
    table->vaDestroyImage = destroy_image;
    table->vaGetImage = get_image;
    table->vaPutImage = put_image;
}
