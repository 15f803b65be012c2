// Surfaces, and the images that copy them to and from the host.
#include "driver.h"

#include <string.h>

static const VAImageFormat NV12 = {.fourcc = VA_FOURCC_NV12, .byte_order = VA_LSB_FIRST, .bits_per_pixel = 12};

static unsigned even(unsigned length) {
    return (length + 1) & ~1u;
}

static VAStatus query_attributes(VADriverContextP driver, VAConfigID config, VASurfaceAttrib *list, unsigned *count) {
    *count = 1;
    if (list != NULL) {
        list[0] = (VASurfaceAttrib){.type = VASurfaceAttribPixelFormat,
                                    .flags = VA_SURFACE_ATTRIB_GETTABLE | VA_SURFACE_ATTRIB_SETTABLE,
                                    .value = {.type = VAGenericValueTypeInteger, .value.i = VA_FOURCC_NV12}};
    }
    return VA_STATUS_SUCCESS;
}

static VAStatus create_surfaces(VADriverContextP driver, unsigned format, unsigned width, unsigned height,
                                VASurfaceID *ids, unsigned count, VASurfaceAttrib *attributes,
                                unsigned attribute_count) {
    if (format != VA_RT_FORMAT_YUV420) {
        return VA_STATUS_ERROR_UNSUPPORTED_RT_FORMAT;
    }
    for (unsigned i = 0; i < count; i++) {
        ids[i] = object_create(sizeof(Surface) + even(width) * even(height) * 3 / 2);
        Surface *surface = object_of(ids[i]);
        surface->width = even(width);
        surface->height = even(height);
    }
    return VA_STATUS_SUCCESS;
}

static VAStatus destroy_surfaces(VADriverContextP driver, VASurfaceID *ids, int count) {
    for (int i = 0; i < count; i++) {
        object_destroy(driver, ids[i]);
    }
    return VA_STATUS_SUCCESS;
}

static VAStatus sync_surface(VADriverContextP driver, VASurfaceID id) {
    return fault("fail_sync") ? VA_STATUS_ERROR_DECODING_ERROR : VA_STATUS_SUCCESS;
}

static VAStatus query_formats(VADriverContextP driver, VAImageFormat *list, int *count) {
    list[0] = NV12;
    *count = 1;
    return VA_STATUS_SUCCESS;
}

static VAStatus create_image(VADriverContextP driver, VAImageFormat *format, int width, int height, VAImage *image) {
    unsigned pitch = even(width), luma_size = pitch * even(height), size = luma_size * 3 / 2;
    *image = (VAImage){.image_id = object_create(sizeof(VAImage)),
                       .format = NV12,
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

static VAStatus get_image(VADriverContextP driver, VASurfaceID from, int x, int y, unsigned width, unsigned height,
                          VAImageID to) {
    Surface *surface = object_of(from);
    VAImage *image = object_of(to);
    if (!is_whole(surface, image)) {
        return VA_STATUS_ERROR_INVALID_PARAMETER;
    }
    fault_sleep_ms("download_ms");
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
